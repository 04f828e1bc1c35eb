"""Data: what is assumed of a device until it is measured."""
