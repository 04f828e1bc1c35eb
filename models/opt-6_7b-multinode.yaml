description: OPT-6.7B training, sharded over two nodes
like: opt-6_7b
suite: false
weight: 10
nodes: 2
tags: [nlp, transformer, language-modeling, training, multi-device, multi-node]
