"""Whether a sentence can be understood away from its place in the text."""

import re
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from ....text.languages import Language, PartOfSpeech

_SHORTEST_CLAUSE = 5
_NOUN_PHRASE = 3
_LONGEST_FRAGMENT = 26
_NOUNS = (PartOfSpeech.NOUN, PartOfSpeech.PROPN)
_VERBS = (PartOfSpeech.VERB, PartOfSpeech.AUX)
_OPENING_MARKS = "\"'“‘«¿¡(「"
_BARE_QUOTATION = re.compile(r'["“«][^"“”«»]+["”»]\.?')
_BRACKET = re.compile(r"\([^()]*\)")
_DEBRIS = re.compile(
    r"^\d+(?:\.\d+)+\.? [^\W\d]{4}"  # a heading that ran into the text
    r"|^\w+ \d+:|^[A-Z]{1,2}\d{1,2}\. "  # a label
    r"|: (?:[-•]|\d\. )|:\.$|\. \d\.$"  # a list that was cut short
    r"|^\d+ ?[A-Z][a-z]{2}\w* [a-z]"  # the number of a page or footnote
    r"|[a-z]{2}- (?!(?:and|or|to|[yoeu])\b)[a-z]{2}|[a-z]\?[a-z]|[´˜¨][aeiounı]"  # a broken word
    r"|^[\"“].*[\"”], [A-Z]\w+ (?!sa[iy])"  # an entry of a bibliography
    r"|^[^(]*[^\W\d]{2}=[^\W\d]"  # an equation
    r"|[a-z]{2}>[A-Z][a-z]"  # a path through menus
    r"|[a-z] [;:] |\b[a-zñ]{4,}\. [a-z]+ [a-z]+,? [a-z]"  # a symbol or a line is lost
    r"|https?:|www\.|\w@\w+\.\w|[\\{}\ufffd]| \| |\.{4}|[,;] ?[,;.](?!\d)|\( ?[,;]? ?\)"
)


class Tie(Enum):
    NONE = auto()
    BACKWARD = auto()
    """It needs an earlier sentence."""
    BROKEN = auto()
    """It needs what cannot be quoted, such as a figure, or it is no whole sentence."""


class CohesionRules(Struct, frozen=True):
    non_finite: tuple[str, ...] = ()
    has_bare_subjects: bool = True
    subjects: tuple[str, ...] = ()
    run_ins: tuple[str, ...] = ()
    points_away: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    demonstratives: tuple[str, ...] = ()
    pronouns: tuple[str, ...] = ()
    plural_pronouns: str = ""
    reporting: tuple[str, ...] = ()
    self_contained: tuple[str, ...] = ()
    lead_in: str = ""
    clause_links: tuple[str, ...] = ()


class Cohesion:
    def __init__(self, language: Language) -> None:
        rules = language.data("cohesion", CohesionRules)
        self._language = language
        self._needs_verb = bool(rules.non_finite)
        self._non_finite = self._any_of(rules.non_finite)
        self._has_bare_subjects = rules.has_bare_subjects
        self._subject = self._any_of(rules.subjects)
        self._points_away = self._any_of(rules.points_away)
        self._run_in = self._any_of(tuple(rf"(?<=\w ){word}(?=,? [a-z])" for word in rules.run_ins))
        self._opening = self._any_of(rules.openings)
        self._reference = self._any_of(rules.references)
        self._demonstrative = self._any_of(rules.demonstratives)
        self._pronoun = self._any_of(rules.pronouns)
        self._plural_pronouns = frozenset(rules.plural_pronouns.split())
        self._reporting = self._any_of(rules.reporting)
        self._self_contained = self._any_of(rules.self_contained)
        self._clause_link = self._any_of(rules.clause_links)
        self._lead_in = frozenset(rules.lead_in.split())

    def tie(self, sentence: str, *, has_verb: bool = False) -> Tie:
        """`has_verb` says that the caller has found one, whatever the tagger thinks."""
        text = sentence.lower().lstrip(_OPENING_MARKS)
        is_debris = _DEBRIS.search(sentence) or self._run_in.search(sentence)
        if (
            is_debris
            or self._points_away.search(text)
            or (not has_verb and (self._lacks_verb(sentence) or self._lacks_article(sentence)))
        ):
            return Tie.BROKEN
        leans = (
            self._opening.match(text)
            or _BARE_QUOTATION.fullmatch(sentence)
            or self._reference.search(text)
            or not all(map(self._follows_its_noun, self._anaphors(self._pronoun, text)))
            or not all(map(self._points_within, self._anaphors(self._demonstrative, text)))
        )
        return Tie.BACKWARD if leans else Tie.NONE

    def _any_of(self, patterns: tuple[str, ...]) -> re.Pattern[str]:
        edge = r"\b" if self._language.word_separator else ""
        end = r"(?!\w)" if edge else ""
        return re.compile(f"{edge}(?:{'|'.join(patterns) or '(?!)'}){end}")

    def _anaphors(self, pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
        found = pattern.finditer(text)
        return [word for word in found if not self._self_contained.match(text, word.start())]

    def _follows_its_noun(self, pronoun: re.Match[str]) -> bool:
        """A noun that it could stand for comes earlier, and is no "tests" in "tests show that"."""
        before = self._reporting.split(pronoun.string[: pronoun.start()])[-1]
        words = self._words(before)
        tagged = zip(words, self._language.parts_of_speech(words), strict=True)
        nouns = [word for word, tag in tagged if tag in _NOUNS and word not in self._lead_in]
        if pronoun[0] in self._plural_pronouns:
            return len(nouns) > 1 or any(map(self._language.is_plural, nouns))
        return bool(nouns)

    def _points_within(self, demonstrative: re.Match[str]) -> bool:
        """Its noun was used earlier in the sentence, or it opens a later clause."""
        before = demonstrative.string[: demonstrative.start()]
        said = self._content_words(before)
        noun = self._words(demonstrative.string[demonstrative.end() :])[:_NOUN_PHRASE]
        if not set(self._language.stems(said)).isdisjoint(self._language.stems(noun)):
            return True
        opens_clause = before.endswith("; ") or any(
            map(self._clause_link.fullmatch, self._words(before)[-2:])
        )
        return opens_clause and len(said) >= _SHORTEST_CLAUSE

    def _lacks_verb(self, sentence: str) -> bool:
        if not self._needs_verb or sentence.count(" ") >= _LONGEST_FRAGMENT:
            return False
        sentence = _BRACKET.sub("", sentence)
        has_auxiliary = PartOfSpeech.AUX in map(self._language.function_words.get, sentence.split())
        if has_auxiliary or self._subject.match(sentence.lower()):
            return False
        words = self._words(sentence)
        tags = self._language.parts_of_speech(words)
        # A noun straight before an article is a verb that the tagger missed: "shapes the spit".
        around = zip(words, [None, *tags], tags, [*tags[1:], None], strict=False)
        verbs = (
            word
            for word, before, tag, after in around
            if (tag in _VERBS and before is not PartOfSpeech.ADP)
            or (tag, after) == (PartOfSpeech.NOUN, PartOfSpeech.DET)
        )
        return all(map(self._non_finite.fullmatch, verbs))

    def _lacks_article(self, sentence: str) -> bool:
        opening = sentence.split(maxsplit=_NOUN_PHRASE)[:_NOUN_PHRASE]
        if self._has_bare_subjects or len(opening) < _NOUN_PHRASE or opening[1].istitle():
            return False
        is_word = opening[0].istitle() and not self._language.is_stop_word(opening[0].rstrip(","))
        return is_word and self._language.parts_of_speech(opening)[0] is PartOfSpeech.NOUN

    def _words(self, text: str) -> list[str]:
        return self._language.split_words(text)[0]

    def _content_words(self, text: str) -> list[str]:
        is_stop_word = self._language.is_stop_word
        return [w for w in self._words(text) if w not in self._lead_in and not is_stop_word(w)]


cohesion_of = cache(Cohesion)
