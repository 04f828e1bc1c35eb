factors: {}
