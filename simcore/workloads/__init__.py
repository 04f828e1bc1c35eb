"""What to run: a model and its settings."""
