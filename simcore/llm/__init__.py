"""Language models from their configs alone: shape, memory and time, without torch."""
