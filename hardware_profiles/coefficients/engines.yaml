# The coefficients of an LLM engine's step. docs/cost-model.md gives the formula that uses them.
#
# Tags name the engine, its version, its number formats and, after an @, the device. A `_cost` is a
# time over the cost model's. Of the `spreads`, `shared` is for the shipped fit, and `widest` caps it
# where kernel timings already pin the value down. `refit` is for a user's own load tests: hosts and
# releases differ far more than kernels do.

launch_cost:
  meaning: The smallest time of each of PyTorch's kernels, where an engine runs those.
  bounds: [0.0001, 4]
  start: {native: 0.0001}
  spreads: {refit: 0.25}

kernel_gap_us:
  meaning: The smallest time of an engine's own kernel, with the gap and the helpers after it.
  bounds: [0.0001, 60]
  start: {native: 4, modern: 0.75, llama.cpp<2025: 2, eager: 0.0001}
  exponents: {native: {calibrated_latency: 1}}
  spreads: {shared: 0.3, refit: 0.25}

weights_cost:
  meaning: Products that wait for their weights.
  bounds: [0.5, 3]
  start: {native: 0.85}  # engines reach 90% of the bandwidth
  exponents: {native: {gemm_bandwidth: 0.9}}
  spreads: {shared: 0.06, widest: 0.05, refit: 0.08}

starvation:
  meaning: >-
    How far such products are simple matrix-vector kernels, which keep too few loads in flight to
    saturate a fast memory.
  bounds: [0.0001, 2]
  start: {fused: 0.02, ggml: 0.7, eager: 0.0001}
  spreads: {shared: 0.25, refit: 0.25}

matmul_cost:
  meaning: Products that wait for arithmetic.
  bounds: [0.4, 12]
  start: {ggml unpacked @cpu: 3}  # each block of 32 is unpacked and scaled
  spreads: {shared: 0.15, widest: 0.07, refit: 0.15}

unoverlapped:
  meaning: How much of the lesser roof a product pays besides the greater, near their corner.
  bounds: [0.0001, 4]
  start: {native: 0.2, eager: 0.0001}
  spreads: {shared: 0.4, refit: 0.25}

expert_weights_cost:
  meaning: Experts' products that wait for their weights, if routing favours some experts.
  bounds: [0.5, 3]
  start: {native: 0.9}
  exponents: {native: {gemm_bandwidth: 0.9}}
  spreads: {shared: 0.14, refit: 0.25}

even_routing_cost:
  meaning: The same, for the further experts that even routing reads.
  bounds: [0.01, 3]
  start: {native: 0.4}
  spreads: {shared: 0.4, refit: 0.25}

expert_matmul_cost:
  meaning: Experts' products that wait for arithmetic, with their padding.
  bounds: [0.4, 16]
  start: {native: 1.3, ggml unpacked @cpu: 3}
  spreads: {shared: 0.25, refit: 0.25}

unpack_cycles:
  meaning: Cycles of one lane to unpack a quantised weight, beyond those that memory hides.
  bounds: [0.01, 20]
  start: {all: 0.5}
  exponents: {native: {calibrated_reads: 1}}
  spreads: {shared: 0.6, refit: 0.25}

cache_cost:
  meaning: Attention over the cache, and recurrent state, while decoding.
  bounds: [0.4, 6]
  start: {native: 0.85}
  exponents: {native: {cache_bandwidth: 0.9}}
  spreads: {shared: 0.12, widest: 0.08, refit: 0.25}

head_reads:
  meaning: How much of the cache is read again for each query head that shares it.
  bounds: [0.00001, 1]
  start: {native: 0.05, eager: 0.00001}
  exponents: {native: {calibrated_reads: 1}}
  spreads: {shared: 0.8, refit: 0.25}

key_walk_ns:
  meaning: Time for each cached token and layer that no number of idle units can share.
  bounds: [0.0001, 200]
  start: {native: 2, eager: 0.0001}
  exponents: {native: {calibrated_latency: 1}}
  spreads: {shared: 0.6, refit: 0.25}

prefill_attention_cost:
  meaning: Attention, and recurrent scans, over a prompt.
  bounds: [0.3, 8]
  spreads: {shared: 0.2, refit: 0.25}

vector_cost:
  meaning: Norms, activations and casts.
  bounds: [0.3, 8]
  exponents: {native: {vector_bandwidth: 0.9}}
  spreads: {shared: 0.25, widest: 0.15, refit: 0.25}

sampling_cost:
  meaning: Turning logits into tokens.
  bounds: [0.1, 40]
  start: {native: 3}
  spreads: {shared: 0.55, refit: 0.25}

logit_walk_ns:
  meaning: Time for each word of the vocabulary that no number of idle units can share.
  bounds: [0.0001, 50]
  start: {native: 1, eager: 0.0001}
  exponents: {native: {calibrated_latency: 1}}
  spreads: {shared: 0.5, refit: 0.25}

collective_latency_cost:
  meaning: The smallest all-reduce, or the smallest message between stages.
  bounds: [0.2, 80]
  start: {ggml: 15}  # it copies between devices, and waits for the copy on the host
  spreads: {shared: 0.35, refit: 0.5}

collective_transfer_cost:
  meaning: What a collective's size adds to that.
  bounds: [0.3, 6]
  spreads: {shared: 0.15, widest: 0.12, refit: 0.25}

exchange_latency_cost:
  meaning: The smallest dispatch or combine of tokens, less what runs beside it.
  bounds: [0.1, 5]
  start: {all: 0.6}  # decoders have kernels for low latency
  spreads: {shared: 0.3, refit: 0.5}

exchange_transfer_cost:
  meaning: What their size adds, less what shared experts and a second micro-batch hide.
  bounds: [0.1, 3]
  start: {all: 0.8}
  spreads: {shared: 0.2, refit: 0.25}

offload_cost:
  meaning: Weights in the host's memory, over the time at its bandwidth or the link's.
  bounds: [0.5, 5]
  start: {all: 1.15}
  spreads: {refit: 0.4}

step_us:
  meaning: Host time of a step that the device waits for.
  bounds: [1, 20000]
  start: {all: 400}
  # Assumed: half of it, in the log, follows the host's speed. The rest is waits and messages.
  exponents: &host {all: {calibrated_dispatch: 0.5}}
  spreads: {shared: 0.5, refit: 0.8}

sequence_us:
  meaning: The same, for each sequence in the step.
  bounds: [0.1, 1000]
  start: {all: 10}
  exponents: *host
  spreads: {shared: 0.5, refit: 0.8}

context_ns:
  meaning: The same, for each cached token of those sequences, as in rebuilding their block tables.
  bounds: [0.0001, 100]
  start: {native: 1, eager: 0.0001}
  exponents: *host
  spreads: {shared: 0.9, refit: 0.8}

prompt_us:
  meaning: The same, besides, for each prompt in the step.
  bounds: [1, 20000]
  start: {native: 300}
  exponents: *host
  spreads: {shared: 0.7, refit: 0.8}

decode_layer_us:
  meaning: Host time to launch one layer, while the device runs ahead.
  bounds: [0.01, 3000]
  start: {native: 40, eager: 0.01}
  exponents: *host
  spreads: {shared: 0.4, refit: 0.8}

prefill_layer_us:
  meaning: What a prompt adds to that, where graphs cover only decoding.
  bounds: [0.01, 10000]
  start: {native: 400, native experts: 1.5, eager: 0.01, ggml @cpu: 0.01}
  exponents: *host
  spreads: {shared: 0.5, refit: 0.8}

dispatch_cost:
  meaning: Host time of PyTorch's operators, where an engine calls them one by one.
  bounds: [0.2, 5]
  spreads: {refit: 0.8}
