"""The one cost model: graphs and profiles into predictions."""
