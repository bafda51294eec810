"""The disambiguation agent: what each mention, word, abbreviation and anaphor means."""
