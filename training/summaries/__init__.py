"""Trains the default summary method."""
