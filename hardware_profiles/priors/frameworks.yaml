# Training frameworks: what each does. coefficients/frameworks.yaml says how well it does it.
#
# traced:            it runs the model's own PyTorch code, so even a transformer is traced
# half_weights:      in mixed precision it casts the model once, and uses no autocast
# overlaps:          gradients are reduced, and weights gathered, while the device computes
# tp_overlap:        tensor-parallel traffic runs beside its GEMMs, unless it is told otherwise
# exchanges_tokens:  kernels such as DeepEP's take tokens to their experts, beside other work
# casts_weights:     to fp8 or fp4 in every micro-step, and not once a step
# frees_gradients:   between steps, so that the first forward pass has their room
# reduce_bytes:      of a gradient as it is sent, in mixed precision
# gradient_bytes:    held for a parameter's gradient, unsharded, in mixed precision
# accumulate_bytes:  moved for each parameter in each micro-step, to add up its gradient
# loss_bytes:        of a logit as the loss is computed
# attention:         its fused kernel, if it is not the one that torch would choose; on Blackwell
#                    `attention_on_blackwell`
# dropout:           after attention and after each block
# rematerialises:    with selective recomputation, its compiler keeps the outputs of GEMMs alone
# balances_stages:   the last stage gives up layers for its output matmul
# tags:              select its coefficients, as its name does

pooled:
  title: a current, well-tuned framework
  <<: &current
    tp_overlap: true
    exchanges_tokens: true
    casts_weights: false
    reduce_bytes: 2
megatron-core:  # with Transformer Engine, and 16-bit gradients as in NVIDIA's recipes
  title: Megatron-Core
  aliases: [megatron-bridge, nemo, mcore]
  <<: *current
  gradient_bytes: 2
  accumulate_bytes: 2
  loss_bytes: 2
  attention: cudnn
torchtitan:  # FSDP2, round plain PyTorch modules
  title: torchtitan
  tags: [torchtitan, plain-modules]
  frees_gradients: true
  accumulate_bytes: 10
  attention: flash
  attention_on_blackwell: cudnn
maxtext:
  title: MaxText
  <<: *current
  frees_gradients: true
  accumulate_bytes: 0
  rematerialises: true
pytorch:
  title: PyTorch's DDP or FSDP
  aliases: [ddp, fsdp, accelerate]
  tags: [pytorch, plain-modules]
  traced: true
  frees_gradients: true
deepspeed:  # by default it waits for each bucket's reduction
  title: DeepSpeed
  half_weights: true
  overlaps: false
  reduce_bytes: 2
  gradient_bytes: 2
  accumulate_bytes: 6
megatron-lm:  # 16-bit gradients, added into a buffer and reduced after the last micro-step
  title: Megatron-LM, as measured in 2021
  aliases: [megatron]
  overlaps: false
  reduce_bytes: 2
  gradient_bytes: 6
  accumulate_bytes: 6
  dropout: true
composer-fsdp-default:
  title: LLM Foundry on torch 2.1
  aliases: [composer, llm-foundry]
  tags: [composer]
  attention: flash
  accumulate_bytes: 10
  loss_bytes: 2
composer-fsdp-pure:
  title: LLM Foundry on torch 1.13, with 16-bit reductions
  tags: [composer]
  attention: flash
  reduce_bytes: 2
  accumulate_bytes: 6
  loss_bytes: 2
nanotron:
  title: nanotron
  attention: flash
  gradient_bytes: 6
  accumulate_bytes: 10
  balances_stages: true
