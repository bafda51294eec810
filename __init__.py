"""Texminer: ontology-based summaries whose every sentence traces to its source."""
