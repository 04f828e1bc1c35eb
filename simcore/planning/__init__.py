"""The cheapest deployment that meets a need, and why the others lost."""
