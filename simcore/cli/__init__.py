"""The sim program."""
