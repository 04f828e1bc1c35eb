# An LLM engine's refitted overheads. Use it as --engine FILE.
format_version: 1
name: refitted
engine: vllm
engine_version: 0.10.2
factors:
  weights_cost: 1.02
  step_us: 2.5
request:
  response_ms: 9.0
