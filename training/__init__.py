"""The scripts that rebuild the lexicon and the models that ship in the package."""
