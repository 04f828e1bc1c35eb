# Written by `make catalogue`. docs/formats.md describes it.
context_gib: 1.371
slack_share: 1.248
