"""What looks like a sentence and is none: a caption, an item of a list, a conversion's debris."""

import re
from itertools import pairwise, takewhile

from ....text.definitions import without_brackets
from ....text.discourse.wording import Wording
from ....text.languages import Language, PartOfSpeech
from .rules import patterns_of

_Tags = list[PartOfSpeech | None]
"""None for a word that is no function word."""
_OPENING_WORDS = 3
_BAD_OPENING = re.compile(
    r"\d+(?:\.\d+)+\.? [A-ZÁÉ][^\W\d]{3}"  # a heading that ran into the text
    r"|\w+ \d+:|[A-Z]{1,2}\d{1,2}\. |§"  # a label
    r"|\d+(?! [A-Z]\w+ (?:was|is|will)) ?[A-Z][a-z]{2}\w* [a-z]"  # the number of a page or footnote
    r"|[\"“].*[\"”], [A-Z]\w+ (?!sa[iy])"  # an entry of a bibliography
    r"|\[\d[\d, –-]*\] [a-z]"  # a citation as the subject
    r"|[^(=]*+(?<=[^\W\d]{2})=[^\W\d]"  # an equation
)
# Each of these starts at a mark, which `re` finds far sooner than it tries every letter.
_DEBRIS = re.compile(
    r"[-?´˜¨>:;.,@(|\\{}\ufffd∧∨∀∃←](?:"
    r"(?<=[a-z]{2}-) (?!(?:and|or|to|[yoeu])\b)[a-z]{2}"  # a broken word
    r"|(?<=[a-z]\?)[a-z]|(?<=[´˜¨])[aeiounı]"  # a broken letter
    r"|(?<=:)(?: [-•]| \d\. |\.$)|(?<=\D\.) ?\d\.$"  # a list that was cut short
    r"|(?<= [ie]\.) ?[eg]\.$"  # it stops at "i. e."
    r"|(?<=[a-z] [;:]) |(?<=[a-zñ]{4}\.) [a-z]+ [a-z]+,? [a-z]"  # a symbol or a line is lost
    r"|(?<=[,;]) ?[,;.](?!\d)|(?<=\() ?[,;]? ?\)|(?<=\.)\.{3}"  # the same, between marks
    r"|(?<=[a-z]{2}>)[A-Z][a-z]"  # a path through menus
    r"|(?<=http:)|(?<=https:)|(?<=www\.)|(?<=\w@)\w+\.\w"  # an address
    r"|(?<=[\\{}\ufffd∧∨∀∃←])|(?<= \|) )"  # code, logic or a table
)
_PART_OF_A_LIST = re.compile(
    r": \(?(?:a\) (?!.*b\) )|1\) (?!.*2\) )|i\) (?!.*ii\) )"  # a first item and no second
    r"|(?:[b-h2-9]|iii?)\) )"  # or no first
)


def is_garbled(sentence: str, language: Language) -> bool:
    signs = (_DEBRIS, _PART_OF_A_LIST, patterns_of(language).run_in)
    return bool(_BAD_OPENING.match(sentence)) or any(sign.search(sentence) for sign in signs)


def is_fragment(sentence: str, language: Language) -> bool:
    """It has no finite verb, or only those of its subordinate clauses."""
    patterns, sentence = patterns_of(language), without_brackets(sentence)
    if not patterns.subordinators:
        return False
    if all(word[0].isupper() or language.is_stop_word(word) for word in sentence.split()):
        return True  # A title.
    lower = sentence.lower()
    main = list(takewhile(lambda word: word not in patterns.subordinators, lower.split()))
    is_whole = _has_signs_of_a_clause(main, language)
    if is_whole and (patterns.has_bare_subjects or not _opens_with_a_noun(sentence, language)):
        return False
    if patterns.contraction.search(lower):
        return False
    wording = Wording(sentence, language)
    clauses = [place for place, word in enumerate(wording.words) if word in patterns.subordinators]
    is_finite = wording.is_finite.__getitem__ if clauses else wording.has_finite_form
    verbs = list(filter(is_finite, range(len(wording))))
    if not verbs:
        return True
    opens_with_its_subject = wording.tags[0] is not PartOfSpeech.ADP and clauses[:1] != [0]
    return opens_with_its_subject and len(verbs) <= len(clauses) and clauses[0] < verbs[0]


def is_an_order(sentence: str, language: Language) -> bool:
    """It opens with a verb and its object's article: "Remove the screw"."""
    opening = sentence.lower().split(maxsplit=2)[:2]
    return _has_a_verb_before_an_article(opening, _known_tags(opening, language), language)


def _opens_with_a_noun(sentence: str, language: Language) -> bool:
    opening = sentence.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS]
    if len(opening) < _OPENING_WORDS or opening[1].istitle():
        return False
    is_word = opening[0].istitle() and not language.is_stop_word(opening[0].rstrip(","))
    return is_word and language.parts_of_speech(opening)[0] is PartOfSpeech.NOUN


def _has_signs_of_a_clause(words: list[str], language: Language) -> bool:
    """These are surer than the tagger, and quicker. "Shapes the spit" has a verb by its article."""
    patterns, tags = patterns_of(language), _known_tags(words, language)
    after_content = (word for word, before in zip(words[1:], tags, strict=False) if before is None)
    return (
        not patterns.subjects.isdisjoint(words)
        or PartOfSpeech.AUX in tags
        or _has_a_verb_before_an_article(words, tags, language)
        or any(word.endswith(patterns.past_endings) for word in after_content)
    )


def _known_tags(words: list[str], language: Language) -> _Tags:
    return list(map(language.function_words.get, map(language.fold, words)))


def _has_a_verb_before_an_article(words: list[str], tags: _Tags, language: Language) -> bool:
    governors = (
        word
        for word, (own, following) in zip(words, pairwise(tags), strict=False)
        if own is None and following is PartOfSpeech.DET and word.isalpha()
    )
    return not all(map(patterns_of(language).non_finite.fullmatch, governors))
