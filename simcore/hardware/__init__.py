"""Device profiles, the catalogue, and the priors behind them."""
