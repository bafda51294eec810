"""Messages, and the two transports that carry them between agents."""
