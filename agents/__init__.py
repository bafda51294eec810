"""The four agents. Each takes a message and gives messages, and knows no transport."""
