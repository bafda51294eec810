"""The IRIs of the RDF vocabularies that ontologies are written in."""

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
SKOS_XL = "http://www.w3.org/2008/05/skos-xl#"
OBO = "http://purl.obolibrary.org/obo/"
OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#"
DC = "http://purl.org/dc/elements/1.1/"
DC_TERMS = "http://purl.org/dc/terms/"
SCHEMA = "https://schema.org/"
TEXMINER = "urn:texminer:"

BUILT_IN = (RDF, RDFS, OWL, XSD, SKOS, SKOS_XL, OBO_IN_OWL)
"""Their classes describe ontologies, and are the concepts of none."""

TYPE = RDF + "type"
HOMONYM_OF = "homonym_of"
