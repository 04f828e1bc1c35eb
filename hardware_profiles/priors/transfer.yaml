# Written by `make catalogue`. docs/formats.md describes it.
carried: 0.7
