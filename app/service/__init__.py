"""Texminer as a service: its agents as consumers, and what operators do with them."""
