"""Text and what is known about it: the tagged document, languages, discourse and ROUGE."""
