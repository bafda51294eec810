"""Builds the lexicon from WordNet 3.0 and the Open Multilingual Wordnet 1.4.

    python -m training.lexicon NLTK_DATA

NLTK_DATA is a folder whose `corpora/` holds `wordnet` and `omw-1.4`. nltk reads only a copy that
no other account may write to.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import nltk
from nltk.corpus.reader import CorpusReader, WordNetCorpusReader
from nltk.corpus.reader.wordnet import Synset

from texminer.knowledge.index import Links
from texminer.knowledge.lexicon.storage import save
from texminer.knowledge.lexicon.wordnet import Glosses, Synsets
from texminer.knowledge.lexicon.words import WordTable
from texminer.text.columns import ints
from texminer.text.languages import Language, get_language
from texminer.text.tokens import number_distinct

OMW_CODES = {"es": "spa", "ar": "arb", "ja": "jpn"}
_SYNSET_POINTERS = """part_meronyms member_meronyms substance_meronyms attributes entailments causes
also_sees verb_groups similar_tos topic_domains"""
_LEMMA_POINTERS = "derivationally_related_forms pertainyms antonyms"

Numbers = dict[Synset, int]


class _Row(NamedTuple):
    folded: str
    rank: int
    synset: int
    lemma: str
    uses: int
    key_ending: str = ""


def open_wordnet(nltk_data: Path) -> WordNetCorpusReader:
    nltk.data.path.insert(0, str(nltk_data))
    omw = CorpusReader(nltk.data.find("corpora/omw-1.4"), r".*/wn-data-.*\.tab", encoding="utf8")
    return WordNetCorpusReader(nltk.data.find("corpora/wordnet"), omw)


def synset_table(numbers: Numbers) -> Synsets:
    related: list[set[int]] = [set() for _ in numbers]
    for synset, number in numbers.items():
        for other in map(numbers.__getitem__, _pointed_to(synset)):
            if other != number:
                related[number].add(other)
                related[other].add(number)
    above = (synset.hypernyms() + synset.instance_hypernyms() for synset in numbers)
    return Synsets(
        offset=ints(synset.offset() for synset in numbers),
        word_class="".join(synset.pos() for synset in numbers).replace("s", "a"),
        supersense=ints(int(synset.lemmas()[0].key().split(":")[1]) for synset in numbers),
        hypernyms=Links.of([sorted(map(numbers.__getitem__, row)) for row in above]),
        related=Links.of([sorted(row) for row in related]),
    )


def _pointed_to(synset: Synset) -> Iterator[Synset]:
    for pointer in _SYNSET_POINTERS.split():
        yield from getattr(synset, pointer)()
    for lemma in synset.lemmas():
        for pointer in _LEMMA_POINTERS.split():
            yield from (other.synset() for other in getattr(lemma, pointer)())


def gloss_table(numbers: Numbers) -> Glosses:
    english = get_language("en")
    bags = []
    for synset in numbers:
        text = " ".join([*synset.lemma_names(), synset.definition(), *synset.examples()])
        words = english.split_words(text.replace("_", " "))[0]
        kept = [word for word in words if word.isalpha() and not english.is_stop_word(word)]
        bags.append(set(english.stems(kept)))
    stems = sorted(set().union(*bags))
    place = {stem: number for number, stem in enumerate(stems)}
    return Glosses(stems=stems, bags=Links.of([sorted(map(place.__getitem__, b)) for b in bags]))


def english_rows(wordnet: WordNetCorpusReader, numbers: Numbers) -> list[_Row]:
    """`index.sense` gives each key's sense number and count in one pass."""
    with wordnet.open("index.sense") as index:
        facts = {key: (int(rank), int(uses)) for key, _, rank, uses in map(str.split, index)}
    rows = {}
    for synset, number in numbers.items():
        # Of two lemmas that differ only in case, the index has one.
        for lemma in (lemma for lemma in synset.lemmas() if lemma.key() in facts):
            name, (rank, uses) = lemma.name().replace("_", " "), facts[lemma.key()]
            ending = lemma.key().partition("%")[2]
            rows.setdefault(lemma.key(), _Row(name.lower(), rank, number, name, uses, ending))
    return list(rows.values())


def foreign_rows(language: Language, numbers: Numbers, uses: Counter[int]) -> list[_Row]:
    rows = {}
    for synset, number in numbers.items():
        for name in synset.lemma_names(OMW_CODES[language.code]):
            lemma = " ".join(name.replace("_", " ").replace("+", "").split())
            if folded := language.fold(lemma):
                row = _Row(folded, -uses[number], number, lemma, uses[number])
                rows.setdefault((folded, number), row)
    return list(rows.values())


def word_table(rows: list[_Row]) -> WordTable:
    rows = sorted(rows)
    endings, ending = number_distinct([row.key_ending for row in rows if row.key_ending])
    return WordTable(
        lemmas=[row.lemma for row in rows],
        synset=ints(row.synset for row in rows),
        count=ints(row.uses for row in rows),
        key_ending=ending,
        key_endings=endings,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the lexicon.")
    parser.add_argument("nltk_data", type=Path)
    wordnet = open_wordnet(parser.parse_args().nltk_data)
    numbers = {synset: number for number, synset in enumerate(wordnet.all_synsets())}
    save("synsets", synset_table(numbers))
    save("glosses", gloss_table(numbers))
    english = english_rows(wordnet, numbers)
    save("words-en", word_table(english))
    uses: Counter[int] = Counter()
    for row in english:
        uses[row.synset] += row.uses
    for code in OMW_CODES:
        save(f"words-{code}", word_table(foreign_rows(get_language(code), numbers, uses)))


if __name__ == "__main__":
    main()
