"""Learns an ontology from tagged documents. `learner.py` lists the steps."""
