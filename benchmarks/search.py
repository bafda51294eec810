"""How well the library ranks: nDCG@10 on three judged collections, and across languages."""

import csv
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import bm25s
import numpy as np
import Stemmer

from benchmarks.corpora import markdown, read_lines, summary_set
from benchmarks.report import print_table
from texminer import Input, Texminer

COLLECTIONS = ("cranfield", "med", "scifact")
DEPTH = 10
Rankings = dict[str, list[str]]

# Written by a model, each in both languages, before any was run.
PARALLEL_QUERIES = (
    ("breakwater", "dique de abrigo"),
    ("storm surge", "marea de tempestad"),
    ("sea level rise", "subida del nivel del mar"),
    ("sediment transport by wind", "transporte de sedimentos por el viento"),
    ("coastal erosion", "erosión costera"),
    ("significant wave height", "altura de ola significante"),
    ("tidal constituents", "componentes de marea"),
    ("dune vegetation", "vegetación de las dunas"),
    ("wave overtopping", "rebase del oleaje"),
    ("tsunami inundation", "inundación por tsunami"),
    ("river delta", "delta de un río"),
    ("wave refraction in shallow water", "refracción del oleaje en aguas someras"),
    ("salinity and temperature of the ocean", "salinidad y temperatura del océano"),
    ("coral reefs", "arrecifes de coral"),
    (
        "shoreline change from satellite images",
        "cambios de la línea de costa en imágenes de satélite",
    ),
    ("vessels sailing through locks", "buques que navegan por esclusas"),
    ("numerical model grid", "malla de un modelo numérico"),
    ("carbon stored in mangroves", "carbono almacenado en los manglares"),
    ("ocean currents driven by wind", "corrientes oceánicas impulsadas por el viento"),
    ("boundary conditions", "condiciones de contorno"),
)


class Collection:
    def __init__(self, data: Path, name: str) -> None:
        self.corpus = data / "retrieval" / name / "corpus.jsonl.gz"
        self.gains: dict[str, dict[str, int]] = {}
        with self.corpus.with_name("qrels.tsv").open(encoding="utf-8") as file:
            for query, document, gain in list(csv.reader(file, delimiter="\t"))[1:]:
                self.gains.setdefault(query, {})[document] = int(gain)
        lines = read_lines(self.corpus.with_name("queries.jsonl"))
        self.queries = {line["_id"]: line["text"] for line in lines if line["_id"] in self.gains}

    def search(self, miner: Texminer) -> Rankings:
        return {id: _found(miner, text) for id, text in self.queries.items()}

    def bm25(self) -> Rankings:
        records = list(read_lines(self.corpus))
        peer = bm25_index([f"{record['title']} {record['text']}" for record in records])
        asked = bm25_words(list(self.queries.values()))
        found, _ = peer.retrieve(asked, k=DEPTH, show_progress=False)
        rankings = ([records[row]["_id"] for row in rows] for rows in found)
        return dict(zip(self.queries, rankings, strict=True))

    def scores(self, rankings: Rankings) -> list[float]:
        """Over all queries, over the tuning half (the 1st, 3rd, 5th...), and over the others."""
        each = [ndcg(rankings[id], self.gains[id]) for id in self.queries]
        return [mean(each), mean(each[0::2]), mean(each[1::2])]


def ndcg(ranking: Sequence[str], gains: dict[str, int]) -> float:
    def discounted(values: Sequence[int]) -> float:
        return sum(value / np.log2(rank) for rank, value in enumerate(values[:DEPTH], 2))

    ideal = discounted(sorted(gains.values(), reverse=True))
    return discounted([gains.get(id, 0) for id in ranking]) / ideal


def bm25_words(texts: list[str]) -> list[list[str]]:
    stemmer = Stemmer.Stemmer("porter")
    return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)


def bm25_index(texts: list[str], copies: int = 1) -> bm25s.BM25:
    peer = bm25s.BM25(k1=1.2, b=0.75)
    peer.index(bm25_words(texts) * copies, show_progress=False)
    return peer


@contextmanager
def library_of(sources: Sequence[Path | Input], **settings: object) -> Iterator[Texminer]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Texminer(library=Path(folder, "library.db"), language="en", **settings) as miner,
    ):
        for _ in miner.add_each(sources):  # two of Cranfield's records are empty, and fail
            pass
        yield miner


def _found(miner: Texminer, query: str) -> list[str]:
    return [hit.id for hit in miner.search(query, limit=DEPTH)]


def _quality(data: Path) -> Iterator[list[str]]:
    results: dict[str, list[list[float]]] = {"BM25": [], "Texminer": []}
    medical = [data / "ontologies" / f"{name}.obo.gz" for name in ("doid", "uberon")]
    for name in COLLECTIONS:
        collection = Collection(data, name)
        results["BM25"].append(collection.scores(collection.bm25()))
        with library_of([collection.corpus]) as miner:
            results["Texminer"].append(collection.scores(collection.search(miner)))
        yield from (_row(name, system, scores[-1]) for system, scores in results.items())
        if name != "cranfield":
            with library_of([collection.corpus], ontology=medical) as miner:
                scores = collection.scores(collection.search(miner))
            yield _row(name, "Texminer with DOID and UBERON", scores)
    yield from (_row("mean", system, np.mean(scores, 0)) for system, scores in results.items())


def _row(name: str, system: str, scores: Sequence[float]) -> list[str]:
    return [name, system, *(f"{score:.3f}" for score in scores)]


def _across_languages(data: Path) -> Iterator[list[object]]:
    records = summary_set(data, "coastal") + summary_set(data, "coastal-docs")
    english = [record for record in records if record["lang"] == "en"]
    sources = [Input(f"{record['id']}.md", markdown(record), record["id"]) for record in english]
    for ontology in (None, "none"):
        with library_of(sources, ontology=ontology) as miner:
            pairs = [[_found(miner, query) for query in pair] for pair in PARALLEL_QUERIES]
        shared = sum(len(set(one[:5]) & set(other[:5])) for one, other in pairs)
        yield [
            ontology or "coastal",
            len(sources),
            f"{sum(bool(spanish) for _, spanish in pairs)} of {len(pairs)}",
            f"{sum(bool(set(one[:1]) & set(other[:3])) for one, other in pairs)} of {len(pairs)}",
            f"{shared / sum(len(one[:5]) for one, _ in pairs):.0%}",
        ]


def run(data: Path) -> None:
    header = ["Collection", "System", "All queries", "Tuning half", "Other half"]
    print_table("Search, nDCG@10", header, _quality(data))
    header = ["Ontology", "Documents", "Answered", "English first in top 3", "Top 5 shared"]
    print_table("Spanish queries on English documents", header, _across_languages(data))
