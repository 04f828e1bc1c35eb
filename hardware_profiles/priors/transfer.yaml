{carried: 0.7}
