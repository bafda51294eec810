"""Query expansion: WordNet's synonyms of a question's words, then the ontology's related terms."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from ..text.languages import Language, PartOfSpeech
from ..text.summary import Expansion
from ..text.tokens import tokenize
from .lexicon import WordSense, get_wordnet
from .lexicon.wordnet import WORD_CLASSES
from .question import Named, Question

WORDNET, ONTOLOGY, USER = "wordnet", "ontology", "user"
_MOST_WORDS = 40
_SYNONYMS = 3
_TRANSLATIONS = 4
_NARROWER = 8
_RELATED = 4
_RIVAL_SHARE = 0.5
"""A second sense counts if it is used this often, beside the first."""


class _Proposal(NamedTuple):
    expansion: Expansion
    language: Language


def expand(
    question: Question, into: Sequence[Language] = (), chosen: Iterable[str] | None = None
) -> tuple[Expansion, ...]:
    """The terms to add to a question, in the languages `into` (by default its own).

    `chosen` is the option `expansions`: a person's edited list, which is used as it is.
    """
    targets = into or [question.language]
    proposals = chain(
        *(_from_wordnet(question, language) for language in targets),
        *(_from_ontology(question, language) for language in targets),
    )
    added = _without_repeats(proposals, question)
    if chosen is None:
        return tuple(added)
    known = {expansion.term: expansion for expansion in added}
    kept = dict.fromkeys(filter(None, map(str.strip, chosen)))
    return tuple(known.get(term, Expansion(term, question.text, USER)) for term in kept)


@lru_cache(maxsize=10_000)
def translations(
    word: str, source: Language, target: Language, tag: PartOfSpeech | None = None
) -> tuple[str, ...]:
    """The likeliest words for it in another language."""
    return tuple(islice(_lemmas(_senses(word, source, tag)[:3], target), _TRANSLATIONS))


def _from_wordnet(question: Question, target: Language) -> Iterator[_Proposal]:
    """A word inside a concept's label is left to the ontology, which knows the sense meant."""
    tokens, language = question.tokens, question.language
    words = tokens.words(0, _MOST_WORDS)
    labelled = {token for named in question.named for token in range(named.first, named.end)}
    for token, tag in enumerate(language.parts_of_speech(words)):
        if tag not in WORD_CLASSES or tokens.is_stop[token] or token in labelled:
            continue
        if target.code == language.code:
            synonyms = islice(_synonyms(words[token], tag, language), _SYNONYMS)
        else:
            synonyms = translations(words[token], language, target, tag)
        yield from (_Proposal(Expansion(term, words[token], WORDNET), target) for term in synonyms)


def _senses(word: str, language: Language, tag: PartOfSpeech | None) -> list[WordSense]:
    if any(map(str.isdigit, word)) or (word.isascii() and len(word) < 3):
        return []  # WordNet would take "2" for "deuce" and "m" for "thousand"
    return get_wordnet().senses(word, language, tag) or get_wordnet().senses(word, language)


def _synonyms(word: str, tag: PartOfSpeech, language: Language) -> Iterator[str]:
    """From the word's usual senses, and only those for which that sense is usual too."""
    senses = _usual(_senses(word, language, tag))
    meant = {sense.synset for sense in senses}
    for lemma in _lemmas(senses, language):
        theirs = _usual(_senses(lemma, language, None))
        if lemma != senses[0].lemma and any(sense.synset in meant for sense in theirs):
            yield lemma


def _usual(senses: list[WordSense]) -> list[WordSense]:
    rivals = [sense for sense in senses[1:2] if sense.uses > _RIVAL_SHARE * senses[0].uses]
    return senses[:1] + rivals


def _lemmas(senses: list[WordSense], language: Language) -> Iterable[str]:
    """Each sense's best lemma, then each one's second best, and so on."""
    ranked = (enumerate(get_wordnet().lemmas(sense.synset, language)) for sense in senses)
    lemmas = (lemma for _, lemma in sorted(chain(*ranked), key=lambda pair: pair[0]))
    # Without its particle, which a search ignores, "cut down" would match every "cut".
    return dict.fromkeys(each for each in lemmas if not language.is_stop_word(each.split()[-1]))


def _from_ontology(question: Question, target: Language) -> Iterator[_Proposal]:
    tokens = question.tokens
    for named in question.named[:_MOST_WORDS]:
        written = question.text[tokens.start[named.first] : tokens.end[named.end - 1]]
        for term in _terms_around(named, target):
            yield _Proposal(Expansion(term, written, ONTOLOGY), target)


def _terms_around(named: Named, language: Language) -> Iterator[str]:
    """Every synonym, then one name for each of the nearest narrower and related concepts."""
    ontology = named.ontology
    for concept in named.concepts:
        yield from ontology.labels(concept, language.code)
    for concept in named.concepts:
        related = [target for _, target in ontology.relations(concept)]
        for other in ontology.descendants(concept)[:_NARROWER] + related[:_RELATED]:
            yield from ontology.labels(other, language.code)[:1]


def _without_repeats(proposals: Iterable[_Proposal], question: Question) -> Iterator[Expansion]:
    """A term adds nothing if its stems are all in the question, or are an earlier term's."""
    seen: set[tuple[str, ...]] = set()
    for expansion, language in proposals:
        tokens = tokenize(expansion.term, language)
        stems = tuple(tokens.terms[term] for term in tokens.term[~tokens.is_stop])
        if stems not in seen and not set(stems) <= set(question.tokens.terms):
            seen.add(stems)
            yield expansion
