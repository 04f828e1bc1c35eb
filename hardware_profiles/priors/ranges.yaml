# Written by `make catalogue`. docs/formats.md describes it.
factors:
  datasheet, nvidia inference: 1.151
  datasheet, other: 1.588
  host: 1.361
  kernels, nvidia inference: 1.151
  kernels, other: 1.588
  memory: 1.075
  runs, nvidia inference: 1.116
  runs, other: 1.181
  transfer, nvidia inference: 1.132
  transfer, other: 1.181
  unchecked: 2.522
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
