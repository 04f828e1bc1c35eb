# How well a training framework does its work. docs/training.md gives the formula.
#
# Tags name the framework, the job (traced, or built from its config; its number recipe and
# its loss; compiled, replay, many-nodes; own-layers, where the framework brings them) and, after an
# @, the device. `spreads` are for the value that all frameworks share, and for one framework's own.

matmul_time:
  meaning: Time of matmuls in a long job, over the cost model's.
  bounds: [0.8, 1.6]
  spreads: {shared: 0.05, framework: 0.05}

attention_time:
  meaning: Time of the framework's attention kernels, over that of PyTorch's.
  bounds: [0.4, 4]
  spreads: {shared: 0.25, framework: 0.4}

vector_time:
  meaning: Time of norms, activations and residuals, over that of one fused kernel for each.
  bounds: [0.4, 4]
  start: {built compiled: 0.8, built pytorch: 1.5}  # autocast's and peft's casts
  spreads: {shared: 0.3, framework: 0.3}

loss_time:
  meaning: Time of the loss, over that of a softmax and its gradient.
  bounds: [0.2, 4]
  start: {built compiled: 0.5}
  spreads: {shared: 0.2, framework: 0.5}

expert_time:
  meaning: Time of the experts' GEMMs, over the cost model's.
  bounds: [0.6, 3]
  start: {built: 1.2}  # uneven groups, and their padding
  spreads: {shared: 0.2, framework: 0.15}

optimizer_time:
  meaning: Time of the update, over that of clipping, one fused pass and a cast.
  bounds: [0.5, 8]
  spreads: {shared: 0.3, framework: 0.6}

host_time:
  meaning: Host time of a layer, over that of launching its kernels.
  bounds: [0.001, 10]
  start: {built compiled: 0.6, replay: 0.01}
  spreads: {shared: 0.3, framework: 0.4}

collective_host_us:
  meaning: Host time to issue one collective.
  bounds: [0.1, 5000]
  start: {all: 50, replay: 0.01}
  spreads: {shared: 0.3, framework: 1.0}

peer_host_us:
  meaning: In a pipeline, host time of a tensor-parallel collective for each of its ranks.
  bounds: [0.01, 2000]
  start: {all: 3, replay: 0.01}
  spreads: {shared: 0.1, framework: 0.1}

step_overhead_ms:
  meaning: Once a step, for the next batch, logging, and reading the loss and the gradients' norm.
  bounds: [0.001, 300]
  start: {all: 10, traced: 0.0001}
  spreads: {shared: 0.5, framework: 1.0}

layer_collective_time:
  meaning: Time of the collectives inside a layer, over a benchmark's.
  bounds: [0.5, 3]
  spreads: {shared: 0.15, framework: 0.2}

tp_hidden_share:
  meaning: Of tensor-parallel traffic, where it overlaps its GEMMs.
  bounds: [0.1, 0.95]
  start: {all: 0.6}
  spreads: {shared: 0.25, framework: 0.2}

exchange_time:
  meaning: Time of taking tokens to their experts and back, over a benchmark's.
  bounds: [0.5, 4]
  spreads: {shared: 0.3, framework: 0.3}

exchange_hidden_share:
  meaning: Of that, where another micro-batch or the shared expert runs beside it.
  bounds: [0.05, 0.95]
  start: {all: 0.4}
  spreads: {shared: 0.3, framework: 0.3}

sync_time:
  meaning: Time of reducing gradients and gathering weights, over a benchmark's.
  bounds: [0.8, 8]
  spreads: {shared: 0.2, framework: 0.4}

send_time:
  meaning: Time that a stage waits for a transfer to or from its neighbour, over a benchmark's.
  bounds: [0.2, 8]
  spreads: {shared: 0.3, framework: 0.5}

contention:
  meaning: Compute time lost, for each second of communication that runs beside it.
  bounds: [0.02, 1]
  start: {all: 0.2, "@cpu": 5}  # the threads that send are on the cores that compute
  spreads: {shared: 0.4, framework: 0.4}

jitter:
  meaning: Standard deviation of one device's pace. A step waits for the slowest.
  bounds: [0.0001, 0.1]
  start: {all: 0.01}
  spreads: {shared: 0.7, framework: 0.7}

activation_size:
  meaning: Bytes that a layer keeps for the backward pass, over the least that fused kernels need.
  bounds: [0.8, 2]
  spreads: {shared: 0.1, framework: 0.2}

working_size:
  meaning: Bytes of the layer that is being recomputed, over its kept tensors and widest gradients.
  bounds: [0.5, 3]
  spreads: {shared: 0.1, framework: 0.3}

input_copies:
  meaning: >-
    Of each layer's input, as the backward pass ends. FSDP learns from hooks on those that frozen
    weights can be sharded again, and measured peaks grow as if their gradients stayed too.
  bounds: [1, 3]
  spreads: {shared: 0.01, framework: 0.01}

end_copies:
  meaning: Of the embedding and the head, which stay gathered while the layers are sharded.
  bounds: [0.5, 5]
  spreads: {shared: 0.1, framework: 0.6}

logit_copies:
  meaning: Copies of the logits alive at once, in the type of the loss.
  bounds: [0.02, 5]
  start:
    all: 2
    plain-modules: 1.5  # the log-probabilities, their gradient and the logits'
    compiled: 0.5
    fused: 0.5
    plain-modules fused: 1.3  # the model has returned its own logits too
    chunked: 0.5  # autograd keeps every chunk's log-probabilities
    fused-linear: 0.03
  spreads: {shared: 0.1, framework: 0.4}

slack_share:
  meaning: Memory that the allocator holds but does not use, over the activations.
  bounds: [0.01, 0.5]
  start: {all: 0.08}
  spreads: {shared: 0.3, framework: 0.7}

transit_copies:
  meaning: >-
    Of a layer's whole input, under tensor parallelism. Collectives run on a stream of their own, so
    the allocator cannot reuse their buffers until the device has caught up with the host.
  bounds: [0.5, 50]
  start: {all: 4}
  spreads: {shared: 0.7, framework: 0.5}
