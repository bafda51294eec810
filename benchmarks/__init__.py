"""Measurements on public data. `make bench` runs them all."""
