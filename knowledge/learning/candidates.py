"""The runs of one to four words in a document that have the shape of a term."""

import numpy as np
from msgspec import Struct

from ...text.columns import Flags, Ints
from ...text.document import Document
from ...text.languages import Language, get_language
from ...text.meanings import Abbreviation
from ...text.tokens import number_distinct
from .rules import LONGEST_TERM, WordClass, rules_of, term_shapes
from .words import Words, classed_words

NO_WORD = -1
_OPEN_CLASSES = (WordClass.NOUN, WordClass.ADJECTIVE, WordClass.VERB)


class Candidates(Struct, frozen=True, kw_only=True):
    """All that learning needs of one document. The columns have a row for each occurrence."""

    digest: str
    language: str
    word_count: int
    text: str
    prose_start: Ints
    prose_end: Ints
    """The sentences that may serve as evidence."""
    abbreviations: tuple[Abbreviation, ...]
    verbs: list[str]
    keys: list[str]
    lemmas: list[str]
    written: dict[str, str]
    """A form of each lemma that is not itself written anywhere in the document."""
    key: Ints
    start: Ints
    end: Ints
    is_whole: Flags
    """It is a noun phrase of its own, not part of a longer one."""
    is_head: Flags
    """It holds its phrase's head, so the phrase is a kind of it."""
    is_capitalised: Flags
    has_clitic: Flags
    before: Ints
    after: Ints
    """The lemmas on each side, if they are nouns, adjectives or verbs."""


def find_candidates(document: Document) -> Candidates:
    language = get_language(document.language)
    words = classed_words(document, language)
    first, end, keys = _occurrences(words, language)
    keys, key = number_distinct(keys)
    continues = np.append(words.follows, False)
    classes = np.append(words.word_class, WordClass.OTHER)
    noun_before = continues[first] & (classes[first - 1] == WordClass.NOUN)
    noun_after = continues[end] & (classes[end] == WordClass.NOUN)
    if rules_of(language).head_is_first:
        is_head = ~noun_before
        modified = continues[end] & (classes[end] == WordClass.ADJECTIVE)
    else:
        is_head = ~noun_after
        modified = continues[first] & (classes[first - 1] == WordClass.ADJECTIVE)
    context = np.where(np.isin(classes, _OPEN_CLASSES), np.append(words.lemma, [NO_WORD]), NO_WORD)
    verbs = np.unique(words.lemma[words.word_class == WordClass.VERB])
    return Candidates(
        digest=document.digest,
        language=language.code,
        word_count=len(document.tokens),
        text=document.text,
        prose_start=document.sentences.start[document.is_running_text],
        prose_end=document.sentences.end[document.is_running_text],
        abbreviations=document.meanings.abbreviations,
        verbs=[words.lemmas[verb] for verb in verbs.tolist()],
        keys=keys,
        lemmas=words.lemmas,
        written=_written(document.tokens.forms, language),
        key=key,
        start=words.start[first],
        end=words.end[end - 1],
        is_whole=~(noun_before | noun_after | modified),
        is_head=is_head,
        is_capitalised=words.is_capitalised[first] & words.is_capitalised[end - 1],
        has_clitic=words.has_clitic[first],
        before=np.where(continues[first], context[first - 1], NO_WORD),
        after=np.where(continues[end], context[end], NO_WORD),
    )


def _written(forms: list[str], language: Language) -> dict[str, str]:
    written = dict(zip(map(language.lemma, reversed(forms)), reversed(forms), strict=True))
    return {lemma: written[lemma] for lemma in sorted(written.keys() - set(forms))}


def _occurrences(words: Words, language: Language) -> tuple[Ints, Ints, list[str]]:
    """The first word, the end and the key of each run that has a term's shape."""
    firsts, ends, keys = [], [], []
    lemmas = np.array(words.lemmas, object)[words.lemma]
    shape = np.zeros(len(lemmas), int)
    unbroken = np.ones(len(lemmas), bool)
    for last in range(LONGEST_TERM):
        runs = max(len(lemmas) - last, 0)
        shape = shape[:runs] * len(WordClass) + words.word_class[last:]
        unbroken = unbroken[:runs] & (words.follows[last:] | (last == 0))
        first = np.flatnonzero(unbroken & term_shapes(language, last + 1)[shape])
        firsts.append(first)
        ends.append(first + last + 1)
        keys += map(" ".join, lemmas[first[:, None] + np.arange(last + 1)].tolist())
    return np.concatenate(firsts), np.concatenate(ends), keys
