"""Tables for the terminal, and plots."""
