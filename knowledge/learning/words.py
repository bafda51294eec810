"""A document's words as term extraction sees them: classed, and whole across hyphens."""

import re
from typing import NamedTuple

import numpy as np

from ...text.columns import Flags, Ints, ints
from ...text.document import Document
from ...text.languages import Language, PartOfSpeech
from ...text.structure import Kind, SectionRole
from ...text.tokens import number_distinct
from .rules import WordClass, listed, rules_of

_CLASS_OF_TAG = dict.fromkeys(PartOfSpeech, WordClass.OTHER) | {
    PartOfSpeech.NOUN: WordClass.NOUN,
    PartOfSpeech.PROPN: WordClass.NOUN,
    PartOfSpeech.ADJ: WordClass.ADJECTIVE,
    PartOfSpeech.VERB: WordClass.VERB,
}
_HYPHENS = [ord(hyphen) for hyphen in "-‐‑"]
_CODE = re.compile(r"://|@|_|\.[a-z]|\(\)|\\")
_SURNAME = r"[A-ZÀ-Þ][\w‐-]{1,30}"
_YEAR = r"[(\[]?[12]\d{3}[a-z]?[,;:)\]]"
_CITED_AUTHORS = re.compile(
    rf"\b{_SURNAME}(?:,? (?:and|&|y) {_SURNAME})?(?=,? (?:et\.? al\b|{_YEAR}))"
)
_NOT_A_WORD = re.compile(r"\d|[^一-鿿]\d*$")
"""A number, or one letter that is not a kanji, as in "S1"."""
_ASK_THE_TAGGER = -1


class Words(NamedTuple):
    start: Ints
    end: Ints
    word_class: Ints
    follows: Flags
    """Nothing but a space stands between this word and the one before."""
    is_capitalised: Flags
    """As a name is, and not in full as an acronym is."""
    has_clitic: Flags
    lemma: Ints
    lemmas: list[str]
    """A hyphenated word's lemma has spaces."""


def classed_words(document: Document, language: Language) -> Words:
    tokens = document.tokens
    form_lemmas = list(map(language.lemma, tokens.forms))
    classes = _token_classes(document, language, form_lemmas)
    characters = np.frombuffer(document.text.encode("utf-32-le"), np.uint32)
    gap = tokens.start - np.append([-2], tokens.end[:-1])
    before = characters[tokens.start - 1]
    hyphenated = (gap == 1) & np.isin(before, _HYPHENS)
    spaced = gap == 0 if not language.word_separator else (gap == 1) & (before == ord(" "))
    first = np.flatnonzero(~hyphenated)
    last = np.append(first[1:], len(tokens)) - 1

    lemmas = [form_lemmas[form] for form in tokens.form[first].tolist()]
    word_class = classes[last]
    for word in np.flatnonzero(last > first).tolist():
        parts = slice(first[word], last[word] + 1)
        lemmas[word] = " ".join(form_lemmas[form] for form in tokens.form[parts].tolist())
        word_class[word] = _compound_class(classes[parts].tolist(), lemmas[word])
    lemmas, lemma = number_distinct(lemmas)
    has_clitic = _has_clitic(tokens.forms, form_lemmas, language)[tokens.form[first]]
    is_capitalised = np.array([form.istitle() for form in tokens.forms], bool)[tokens.form[first]]
    follows = spaced[first] & ~has_clitic
    return Words(
        tokens.start[first],
        tokens.end[last],
        word_class,
        follows,
        is_capitalised,
        has_clitic,
        lemma,
        lemmas,
    )


def _token_classes(document: Document, language: Language, form_lemmas: list[str]) -> Ints:
    tokens, rules = document.tokens, rules_of(language)
    fixed = dict.fromkeys(listed(language, rules.outside_terms), WordClass.OTHER)
    fixed |= dict.fromkeys(rules.determiners.split(), WordClass.DETERMINER)
    fixed |= dict.fromkeys(rules.links.split(), WordClass.LINK)
    classes = ints(
        fixed.get(lemma, WordClass.OTHER if is_stop or _NOT_A_WORD.match(form) else _ASK_THE_TAGGER)
        for form, lemma, is_stop in zip(
            tokens.forms, form_lemmas, tokens.form_is_stop.tolist(), strict=True
        )
    )[tokens.form]
    classes[~_is_about_the_field(document)[document.token_sentence]] = WordClass.OTHER
    marks = ints(found.start() for found in _CODE.finditer(document.text))
    classes[np.isin(tokens.end, marks) | np.isin(tokens.start, marks + 1)] = WordClass.OTHER
    for cited in _CITED_AUTHORS.finditer(document.text):
        classes[slice(*tokens.start.searchsorted(cited.span()))] = WordClass.OTHER

    open_class = np.flatnonzero(classes == _ASK_THE_TAGGER)
    words = tokens.words(0, len(tokens))
    tags = language.parts_of_speech_at(words, open_class)
    classes[open_class] = ints(map(_CLASS_OF_TAG.__getitem__, tags))
    for verb in np.flatnonzero((classes == WordClass.VERB) & tokens.joined).tolist():
        classes[verb] = _verb_in_phrase(words[verb], words[verb - 1], classes[verb - 1], language)
    return classes


def _verb_in_phrase(word: str, previous: str, previous_class: int, language: Language) -> int:
    """A verb form may serve in a noun phrase: "the wetting front", "a floating breakwater"."""
    rules = rules_of(language)
    is_participle = re.search(rules.participles, word)
    if previous.lower() in rules.articles.split():
        return WordClass.ADJECTIVE if is_participle else WordClass.NOUN
    if previous_class in (WordClass.ADJECTIVE, WordClass.LINK) and re.search(
        rules.verbal_nouns, word
    ):
        return WordClass.NOUN
    follows_its_noun = rules.head_is_first and previous_class == WordClass.NOUN
    return WordClass.ADJECTIVE if is_participle and follows_its_noun else WordClass.VERB


def _is_about_the_field(document: Document) -> Flags:
    kind = document.sentences.kind
    titles = np.isin(kind, (Kind.HEADING, Kind.CAPTION)) & ~document.sentences.foreign
    closing = document.in_sections(SectionRole.REFERENCES, SectionRole.BACK_MATTER)
    return (document.is_running_text | titles) & ~closing


def _compound_class(classes: list[int], lemma: str) -> int:
    if not any(classes) or lemma[0].isdigit():
        return WordClass.OTHER
    return (
        WordClass.ADJECTIVE
        if classes[-1] in (WordClass.ADJECTIVE, WordClass.VERB)
        else WordClass.NOUN
    )


def _has_clitic(forms: list[str], lemmas: list[str], language: Language) -> Flags:
    clitic = re.compile(rules_of(language).clitics)
    return np.array(
        [
            bool(clitic.match(form)) and language.fold(form)[:2] != lemma[:2]
            for form, lemma in zip(forms, lemmas, strict=True)
        ],
        bool,
    )
