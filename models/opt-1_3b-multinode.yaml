description: OPT-1.3B training, data-parallel over two nodes
like: opt-1_3b
suite: false
weight: 10
nodes: 2
tags: [nlp, transformer, language-modeling, training, multi-device, multi-node]
