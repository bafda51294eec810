"""From typed text to ranked documents."""
