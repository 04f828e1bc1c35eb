description: DLRM training, with eight sparse tables of a million rows
source: dlrm.py:dlrm
parameters: 514499137
suite: true
weight: 1
plan: one-process
tags: [recommendation, training]
unit: samples
defaults:
  mode: train
  batch: 16384
  optimizer: sgd
  shape: ["B,512:float:0..1", "8,B,50:long", "B,1:float:0..1"]
reduced:
  batch: 256
  kwargs: {rows: 10000}
