"""The one graph type, its kernel formulas and its passes."""
