"""Cue phrases: wording that tells what a sentence does, such as "we propose" or "for example"."""

from functools import cache
from itertools import repeat

import numpy as np
from msgspec import Struct, structs

from ..columns import Ints
from ..document import Document
from ..languages import Language, get_language


class CuePhrases(Struct, frozen=True):
    self_reference: tuple[str, ...] = ()
    author: tuple[str, ...] = ()
    aim: tuple[str, ...] = ()
    method: tuple[str, ...] = ()
    result: tuple[str, ...] = ()
    conclusion: tuple[str, ...] = ()
    gap: tuple[str, ...] = ()
    emphasis: tuple[str, ...] = ()
    definition: tuple[str, ...] = ()
    example: tuple[str, ...] = ()
    other_work: tuple[str, ...] = ()
    pointer: tuple[str, ...] = ()
    outlook: tuple[str, ...] = ()
    continuation: tuple[str, ...] = ()


CUES: tuple[str, ...] = CuePhrases.__struct_fields__


class _Trie:
    """The phrases as a table of moves, so that all of a document's tokens walk it together.

    State 0 is the dead end and state 1 the start. Word 0 is any word that no phrase has.
    """

    def __init__(self, language: Language) -> None:
        self.words: dict[str, int] = {}
        moves: dict[tuple[int, int], int] = {}
        ends = []
        for cue, phrases in enumerate(structs.astuple(language.data("cues", CuePhrases))):
            for phrase in phrases:
                state = 1
                for stem in language.stems(language.split_words(phrase)[0]):
                    word = self.words.setdefault(stem, len(self.words) + 1)
                    state = moves.setdefault((state, word), len(moves) + 2)
                ends.append((state, cue))
        self.moves = np.zeros((len(moves) + 2, len(self.words) + 1), np.int16)
        self.cues = np.zeros((len(moves) + 2, len(CUES)), bool)
        for move, state in moves.items():
            self.moves[move] = state
        for end in ends:
            self.cues[end] = True


_trie = cache(_Trie)


def count_cues(document: Document) -> Ints:
    """For each sentence of the document, how many phrases of each of `CUES` start in it."""
    trie, tokens = _trie(get_language(document.language)), document.tokens
    known = np.fromiter(map(trie.words.get, tokens.terms, repeat(0)), np.intp, len(tokens.terms))
    words = np.append(known[tokens.term], 0)
    first = np.flatnonzero(words)
    state, step = np.ones(len(first), np.int16), 0
    found = [first[:0]]
    while len(first):
        state = trie.moves[state, words[first + step]]
        first, state, step = first[state > 0], state[state > 0], step + 1
        match, cue = trie.cues[state].nonzero()
        found.append(document.token_sentence[first[match]] * len(CUES) + cue)
    cells = len(document.sentences) * len(CUES)
    return np.bincount(np.concatenate(found), minlength=cells).reshape(-1, len(CUES))
