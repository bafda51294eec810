"""The reading agent: bytes in, a document with sentences and candidate concepts out."""
