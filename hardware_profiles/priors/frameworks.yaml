# Training frameworks: what each does, and the coefficients that say how well it does it.
#
# traced:            it runs the model's own PyTorch code, so even a transformer is traced
# half_weights:      in mixed precision it casts the model once, and uses no autocast
# overlaps:          gradients are reduced, and weights gathered, while the device computes
# reduce_bytes:      of a gradient as it is sent, in mixed precision
# gradient_bytes:    held for a parameter's gradient, unsharded, in mixed precision
# accumulate_bytes:  moved for each parameter in each micro-step, to add up its gradient
# loss_bytes:        of a logit as the loss is computed
# dropout:           after attention and after each block
# balances_stages:   the last stage gives up layers for its output matmul
# words:             select its coefficients, as its name does
frameworks:
  pooled:
    title: a well-tuned framework
  pytorch:
    title: PyTorch's DDP or FSDP
    aliases: [ddp, fsdp, accelerate]
    traced: true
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
    words: [composer]
    accumulate_bytes: 10
    loss_bytes: 2
  composer-fsdp-pure:
    title: LLM Foundry on torch 1.13, with 16-bit reductions
    words: [composer]
    reduce_bytes: 2
    accumulate_bytes: 6
    loss_bytes: 2
  nanotron:
    title: nanotron
    gradient_bytes: 6
    accumulate_bytes: 10
    balances_stages: true

# A value is the product of every entry whose words all apply, here and in training.yaml, held
# within `bounds`. Words name the framework, the job (traced, or built from its shape; fp8, compiled, replay,
# many-nodes) and, after an @, the device. `spread` is how far in the logarithm a fit
# is expected to move the value that all frameworks share, and one framework's own.
coefficients:
  matmul_time:
    meaning: Time of matmuls in a long job, over the cost model's.
    bounds: [0.8, 1.6]
    start: {}
    spread: [0.05, 0.05]
  attention_time:
    meaning: Time of the framework's attention kernels, over that of PyTorch's.
    bounds: [0.4, 4]
    start: {}
    spread: [0.25, 0.4]
  vector_time:
    meaning: Time of norms, activations and residuals, over that of one fused kernel for each.
    bounds: [0.4, 4]
    start: {built compiled: 0.8}
    spread: [0.3, 0.3]
  loss_time:
    meaning: Time of the loss, over that of a softmax and its gradient.
    bounds: [0.2, 4]
    start: {built compiled: 0.5}
    spread: [0.2, 0.5]
  optimizer_time:
    meaning: Time of the update, over that of clipping, one fused pass and a cast.
    bounds: [0.5, 8]
    start: {}
    spread: [0.3, 0.6]
  host_time:
    meaning: Host time of a layer, over that of launching its kernels.
    bounds: [0.001, 10]
    start: {built compiled: 0.6, replay: 0.01}
    spread: [0.3, 0.4]
  collective_host_us:
    meaning: Host time to issue one collective.
    bounds: [0.1, 5000]
    start: {all: 50, replay: 0.01}
    spread: [0.3, 1.0]
  peer_host_us:
    meaning: In a pipeline, host time of a tensor-parallel collective for each of its ranks.
    bounds: [0.01, 2000]
    start: {all: 3, replay: 0.01}
    spread: [0.1, 0.1]
  step_overhead_ms:
    meaning: Once a step, for the next batch, logging, and reading the loss and the gradients' norm.
    bounds: [0.001, 300]
    start: {all: 10, traced: 0.0001}
    spread: [0.5, 1.0]
  layer_collective_time:
    meaning: Time of the collectives inside a layer, over a benchmark's.
    bounds: [0.5, 3]
    start: {}
    spread: [0.15, 0.2]
  sync_time:
    meaning: Time of reducing gradients and gathering weights, over a benchmark's.
    bounds: [0.8, 8]
    start: {}
    spread: [0.2, 0.4]
  send_time:
    meaning: Time that a stage waits for a transfer to or from its neighbour, over a benchmark's.
    bounds: [0.2, 8]
    start: {}
    spread: [0.3, 0.5]
  contention:
    meaning: Compute time lost, for each second of communication that runs beside it.
    bounds: [0.02, 1]
    start: {all: 0.2, "@cpu": 5}  # the threads that send are on the cores that compute
    spread: [0.4, 0.4]
  jitter:
    meaning: Standard deviation of one device's pace. A step waits for the slowest.
    bounds: [0.0001, 0.1]
    start: {all: 0.01}
    spread: [0.7, 0.7]
  activation_size:
    meaning: Bytes that a layer keeps for the backward pass, over the least that fused kernels need.
    bounds: [0.8, 2]
    start: {}
    spread: [0.1, 0.3]
  logit_copies:
    meaning: Copies of the logits alive at once, in the type of the loss.
    bounds: [0.5, 5]
    start: {all: 2, compiled: 0.5}
    spread: [0.1, 0.4]
  slack_share:
    meaning: Memory that the allocator holds but does not use, over the activations.
    bounds: [0.01, 0.5]
    start: {all: 0.08}
    spread: [0.3, 0.7]
