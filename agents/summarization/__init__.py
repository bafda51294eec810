"""The summarization agent: tagged documents in, summaries out."""
