"""Summaries that answer a question, and summaries of several documents."""
