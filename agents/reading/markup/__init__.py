"""What the formats that are trees of elements, or archives of them, have in common."""
