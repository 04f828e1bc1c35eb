# Written by `make catalogue`. docs/formats.md describes it.
ranges:
  runs:
  - 0.877
  - 1.247
  datasheet:
  - 0.826
  - 1.533
  kernels:
  - 0.857
  - 1.533
  transfer:
  - 0.841
  - 1.073
  memory:
  - 0.929
  - 1.07
  host:
  - 0.859
  - 1.482
  unchecked:
  - 0.62
  - 2.91
  cpu:
  - 0.8
  - 1.2
checked_vendors:
- amd
- nvidia
checked_precisions:
- amp-bf16
- amp-fp16
- bf16
- fp16
- fp32
- tf32
