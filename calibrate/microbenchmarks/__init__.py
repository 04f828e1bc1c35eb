"""One measuring concept a file."""
