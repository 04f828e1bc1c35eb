"""Regenerates the fitted data, and every figure that the docs quote."""
