"""One interface to every kind of device."""
