"""What a sentence needs in order to be understood away from its place in the text."""
