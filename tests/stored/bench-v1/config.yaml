format_version: 1
nvbenjo:
  models:
    mlp:
      type_or_path: mlp
      name: null
      kwargs: {}
      shape: null
      settings: {}
      batch_sizes:
      - 1
      - 8
      devices: []
      n_devices: null
      parallel: null
      runtime_options: {}
      num_warmup_batches: null
      num_batches: 3
      duration_s: 2.0
      custom_batchmetrics:
        words_per_s: 12.0
      weight: null
  measure_memory: true
  timing_basis: total
  repeats: 1
  time_limit_s: 1800.0
  min_use_pct: null
  snapshots: false
  memory_limit_gib: null
  headroom_pct: 10.0
  batch_multiple: 1
