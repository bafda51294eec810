"""The retrieval agent: keeps finished documents in a library, and answers queries from it."""
