# Written by `make training-accuracy`. docs/training-accuracy.md describes it.
factors:
  matmul_time:
    built @hopper: 1.012
    built @ampere: 0.9878
    built fp8: 0.9398
    composer: 0.9802
    composer-fsdp-default: 0.97
    composer-fsdp-pure: 1.026
    megatron-lm: 1.002
    nanotron: 1.018
  attention_time:
    built: 1.123
    built eager-attention: 0.9308
    composer: 1.171
    composer-fsdp-default: 1.068
    composer-fsdp-pure: 0.9744
    composer @hopper: 2.091
    megatron-lm: 0.7505
    nanotron: 1.53
    nanotron @hopper: 1.27
  vector_time:
    built: 1.004
    composer: 1.047
    composer-fsdp-default: 1.046
    composer-fsdp-pure: 0.9668
    megatron-lm: 0.9291
    nanotron: 1.031
  loss_time:
    built: 1.048
    composer: 1.299
    composer-fsdp-default: 1.02
    composer-fsdp-pure: 1.046
    nanotron: 1.032
  optimizer_time:
    built: 0.9384
    composer: 0.7784
    composer-fsdp-default: 0.9319
    composer-fsdp-pure: 1.008
    megatron-lm: 0.9444
    nanotron: 1.055
    deepspeed: 1.126
  host_time:
    built: 1.078
    nanotron: 1.143
  collective_host_us:
    built: 1.158
    nanotron: 5.11
  peer_host_us:
    built: 1.005
    nanotron: 1.005
    nanotron many-nodes: 69.6
  step_overhead_ms:
    built: 1.417
    composer: 2.533
    composer-fsdp-default: 1.336
    composer-fsdp-pure: 0.9445
    megatron-lm: 0.9548
    nanotron: 1.665
  layer_collective_time:
    built: 0.942
    megatron-lm: 0.9726
    nanotron: 0.9246
  sync_time:
    all: 1.169
    many-nodes: 0.9668
    composer: 1.447
    composer-fsdp-default: 0.7511
    composer-fsdp-pure: 1.46
    composer many-nodes: 0.7307
    megatron-lm: 0.9281
    megatron-lm many-nodes: 0.9281
    nanotron: 1.392
    nanotron many-nodes: 1.389
    pytorch: 1.09
    deepspeed: 1.03
  send_time:
    built: 0.9222
    megatron-lm: 1.14
    nanotron: 0.7002
  contention:
    all: 2.183
    composer: 1.519
    composer-fsdp-default: 0.774
    composer-fsdp-pure: 1.434
    nanotron: 1.438
    pytorch: 1.088
    deepspeed: 1.0
  jitter:
    all: 2.016
    composer: 1.411
    composer-fsdp-default: 0.9089
    composer-fsdp-pure: 1.199
    megatron-lm: 1.052
    nanotron: 1.358
    pytorch: 1.119
    deepspeed: 1.007
  activation_size:
    built: 1.035
    nanotron: 1.359
  logit_copies:
    built: 1.03
    nanotron: 1.607
  slack_share:
    built: 1.056
    nanotron: 1.343
ranges:
  memory: 1.15
  composer-fsdp-pure: 1.109
  composer-fsdp-default: 1.109
  megatron-lm: 1.06
  nanotron: 1.088
  pooled: 1.273
most_devices: 3072
checked_architectures:
- Ampere
- Hopper
