"""Discourse analysis: roles, clauses and their relations, theme and rheme."""
