"""Trains the default summary method: `python -m training.summaries DATA`."""
