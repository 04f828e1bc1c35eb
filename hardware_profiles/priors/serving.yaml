# Written by `make serving-accuracy`. docs/serving-accuracy.md describes it.
front_end: {request_ms: 0.5, prompt_token_us: 2.0, response_ms: 6.0}
ranges:
  device: {tpot_ms: 1.2, ttft_ms: 1.7, output_tokens_per_s: 1.2}
  vendor: {tpot_ms: 1.3, ttft_ms: 1.9, output_tokens_per_s: 1.3}
