# Written by `make serving-accuracy`. docs/serving-accuracy.md describes it.
front_end:
  request_ms: 0.5
  prompt_token_us: 2.939
  response_ms: 2.913
ranges:
  device:
    tpot_ms: 1.159
    ttft_ms: 1.569
    output_tokens_per_s: 1.188
  vendor:
    tpot_ms: 1.246
    ttft_ms: 1.6
    output_tokens_per_s: 1.303
