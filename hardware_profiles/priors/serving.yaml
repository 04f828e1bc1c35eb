# Written by `make serving-accuracy`. docs/serving-accuracy.md describes it.
front_end:
  request_ms: 0.5
  prompt_token_us: 1.283
  response_ms: 3.004
ranges:
  device:
    tpot_ms: 1.2
    ttft_ms: 1.638
    output_tokens_per_s: 1.249
  vendor:
    tpot_ms: 1.185
    ttft_ms: 1.541
    output_tokens_per_s: 1.218
