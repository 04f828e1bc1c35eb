"""The one fitter: timings into coefficients."""
