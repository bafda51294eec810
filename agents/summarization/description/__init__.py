"""A term described from twelve viewpoints (Fujii and Ishikawa's viewpoint-based summarization)."""
