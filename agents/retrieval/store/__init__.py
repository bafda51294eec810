"""The library's SQLite file: its format, and everything that reads or writes it."""
