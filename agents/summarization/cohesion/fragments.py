"""What looks like a sentence and is none: a caption, an item of a list, a conversion's debris."""

import re
from itertools import takewhile

from ....text.definitions import without_brackets
from ....text.discourse.wording import Wording
from ....text.languages import Language, PartOfSpeech
from .rules import patterns_of

_LONGEST_VERBLESS = 26
_OPENING_WORDS = 3
_DEBRIS = re.compile(
    r"^\d+(?:\.\d+)+\.? [^\W\d]{4}"  # a heading that ran into the text
    r"|^\w+ \d+:|^[A-Z]{1,2}\d{1,2}\. "  # a label
    r"|: (?:[-•]|\d\. )|:\.$|\. \d\.$"  # a list that was cut short
    r"|^\d+ ?[A-Z][a-z]{2}\w* [a-z]"  # the number of a page or footnote
    r"|[a-z]{2}- (?!(?:and|or|to|[yoeu])\b)[a-z]{2}|[a-z]\?[a-z]|[´˜¨][aeiounı]"  # a broken word
    r"|^[\"“].*[\"”], [A-Z]\w+ (?!sa[iy])"  # an entry of a bibliography
    r"|^[^(]*[^\W\d]{2}=[^\W\d]"  # an equation
    r"|[∧∨∀∃←]"  # logic or pseudocode
    r"|[a-z]{2}>[A-Z][a-z]"  # a path through menus
    r"|[a-z] [;:] |\b[a-zñ]{4,}\. [a-z]+ [a-z]+,? [a-z]"  # a symbol or a line is lost
    r"|https?:|www\.|\w@\w+\.\w|[\\{}\ufffd]| \| |\.{4}|[,;] ?[,;.](?!\d)|\( ?[,;]? ?\)"
)


def is_garbled(sentence: str, language: Language) -> bool:
    return bool(_DEBRIS.search(sentence) or patterns_of(language).run_in.search(sentence))


def is_fragment(sentence: str, language: Language) -> bool:
    patterns = patterns_of(language)
    lacks_article = not patterns.has_bare_subjects and _opens_with_a_noun(sentence, language)
    return lacks_article or (bool(patterns.subordinators) and _lacks_main_verb(sentence, language))


def _opens_with_a_noun(sentence: str, language: Language) -> bool:
    opening = sentence.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS]
    if len(opening) < _OPENING_WORDS or opening[1].istitle():
        return False
    is_word = opening[0].istitle() and not language.is_stop_word(opening[0].rstrip(","))
    return is_word and language.parts_of_speech(opening)[0] is PartOfSpeech.NOUN


def _lacks_main_verb(sentence: str, language: Language) -> bool:
    """It has no finite verb, or only those of its subordinate clauses."""
    subordinators, sentence = patterns_of(language).subordinators, without_brackets(sentence)
    words = sentence.lower().split()
    main = list(takewhile(lambda word: word not in subordinators, words))
    if _has_signs_of_a_clause(main, language) or len(words) == len(main) > _LONGEST_VERBLESS:
        return False
    wording = Wording(sentence, language)
    clauses = [place for place, word in enumerate(wording.words) if word in subordinators]
    verbs = [place for place in range(len(wording)) if _may_be_finite(wording, place, clauses)]
    return not verbs or (len(verbs) <= len(clauses) and 1 < clauses[0] < verbs[0])


def _has_signs_of_a_clause(words: list[str], language: Language) -> bool:
    """These are surer than the tagger."""
    return (
        not patterns_of(language).subjects.isdisjoint(words)
        or any(word.endswith(",") for word in words[:-1])
        or PartOfSpeech.AUX in map(language.function_words.get, map(language.fold, words))
    )


def _may_be_finite(wording: Wording, place: int, clauses: list[int]) -> bool:
    """A noun straight before an article is a verb that the tagger missed: "shapes the spit"."""
    pair = wording.tags[place : place + 2]
    is_missed = pair == [PartOfSpeech.NOUN, PartOfSpeech.DET] and place + 1 not in clauses
    is_verb = wording.is_finite[place] if clauses else wording.has_finite_form(place)
    return is_verb or is_missed
