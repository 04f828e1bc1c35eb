# Written by `make catalogue`. docs/formats.md describes it.
factors:
  datasheet, nvidia inference: 1.152
  datasheet, other: 1.587
  host: 1.359
  kernels, nvidia inference: 1.152
  kernels, other: 1.587
  memory: 1.075
  runs, nvidia inference: 1.116
  runs, other: 1.183
  transfer, nvidia inference: 1.136
  transfer, other: 1.183
  unchecked: 2.519
  cpu: 1.364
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
