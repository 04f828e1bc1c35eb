# Written by `make training-accuracy`. docs/training-accuracy.md describes it.
factors:
  matmul_time:
    built @hopper: 1.012
    built @ampere: 0.9868
    built fp8: 0.9394
    composer: 0.9791
    composer-fsdp-default: 0.9704
    composer-fsdp-pure: 1.025
    megatron-lm: 1.003
    nanotron: 1.017
  attention_time:
    built: 1.123
    built eager-attention: 0.9306
    composer: 1.171
    composer-fsdp-default: 1.07
    composer-fsdp-pure: 0.9718
    composer @hopper: 2.084
    megatron-lm: 0.75
    nanotron: 1.532
    nanotron @hopper: 1.271
  vector_time:
    built: 1.006
    composer: 1.051
    composer-fsdp-default: 1.052
    composer-fsdp-pure: 0.9626
    megatron-lm: 0.9286
    nanotron: 1.031
  loss_time:
    built: 1.049
    composer: 1.3
    composer-fsdp-default: 1.014
    composer-fsdp-pure: 1.053
    nanotron: 1.037
  optimizer_time:
    built: 0.937
    composer: 0.7809
    composer-fsdp-default: 0.9328
    composer-fsdp-pure: 1.008
    megatron-lm: 0.944
    nanotron: 1.046
    deepspeed: 1.123
  host_time:
    built: 1.079
    nanotron: 1.144
  collective_host_us:
    built: 1.158
    nanotron: 5.097
  peer_host_us:
    built: 1.005
    nanotron: 1.005
    nanotron many-nodes: 69.63
  step_overhead_ms:
    built: 1.388
    composer: 2.541
    composer-fsdp-default: 1.341
    composer-fsdp-pure: 0.9417
    megatron-lm: 0.9549
    nanotron: 1.531
  layer_collective_time:
    built: 0.9421
    megatron-lm: 0.9721
    nanotron: 0.9252
  sync_time:
    all: 1.174
    many-nodes: 0.9765
    composer: 1.436
    composer-fsdp-default: 0.7478
    composer-fsdp-pure: 1.464
    composer many-nodes: 0.7263
    megatron-lm: 0.9255
    megatron-lm many-nodes: 0.9255
    nanotron: 1.431
    nanotron many-nodes: 1.426
    pytorch: 1.088
    deepspeed: 1.029
  send_time:
    built: 0.9265
    megatron-lm: 1.145
    nanotron: 0.7067
  contention:
    all: 2.227
    composer: 1.5
    composer-fsdp-default: 0.7695
    composer-fsdp-pure: 1.438
    nanotron: 1.485
    pytorch: 1.087
    deepspeed: 1.0
  jitter:
    all: 2.027
    composer: 1.434
    composer-fsdp-default: 0.9028
    composer-fsdp-pure: 1.212
    megatron-lm: 1.064
    nanotron: 1.329
    pytorch: 1.116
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
  composer-fsdp-pure: 1.11
  composer-fsdp-default: 1.11
  megatron-lm: 1.06
  nanotron: 1.087
  pooled: 1.273
most_devices: 3072
checked_architectures:
- Ampere
- Hopper
