"""Scores summary methods against reference summaries."""
