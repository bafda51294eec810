"""Sends documents through real agents and brokers while breaking them, and counts what is left."""
