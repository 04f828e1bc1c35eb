# Written by `make onnx-accuracy`: 80% of ONNX Runtime's steps lay within this factor.
cpu_range_factor: 1.261
