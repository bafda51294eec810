"""Small libraries, over a small glossary."""

import json

from texminer import Input, Texminer

from .ontologies import write

GLOSSARY = """term,synonyms,broader,language
coastal structure,,,en
groyne,groin,coastal structure,en
breakwater,,coastal structure,en
scour,,,en
"""
TEXTS = {
    "groynes": "# Timber groynes\n\nGroynes trap sand on the beach. Each groyne is built of oak.",
    "scour": "# Scour at the toe\n\nWaves dig scour holes beside the breakwater. Divers found two.",
    "bread": "# Baking\n\nBread rises when yeast ferments the dough. The oven must be hot.",
    "roof": "# Roofs\n\nA timber roof needs oak beams. Sand and lime make the mortar.",
}


def glossary(folder, content=GLOSSARY):
    return write(folder, "shore.csv", content)


def miner_in(folder, **settings):
    """It tags with the glossary, unless the settings name an ontology."""
    if "ontology" not in settings:
        settings["ontology"] = glossary(folder)
    return Texminer(library=folder / "library.db", **settings)


def named(**texts):
    return [Input(f"{id}.md", text.encode(), id) for id, text in texts.items()]


def collection(path, texts):
    lines = (json.dumps({"id": id, "text": text}) for id, text in enumerate(texts, 1))
    return write(path.parent, path.name, "\n".join(lines))


def found(miner, query, **filters):
    return [hit.id for hit in miner.search(query, **filters)]


def outcomes(receipts):
    return [receipt.outcome for receipt in receipts]
