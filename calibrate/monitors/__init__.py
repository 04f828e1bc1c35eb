"""Watching a device and its host in the background."""
