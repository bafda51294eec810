"""Ontologies, concept matching, the WordNet lexicon and ontology learning."""
