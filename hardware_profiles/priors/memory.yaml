{context_gib: 1.0, slack_share: 0.05}
