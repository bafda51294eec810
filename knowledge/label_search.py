"""Looking a concept up by what a person types."""

import re
import unicodedata
from difflib import get_close_matches

import numpy as np

from .concepts import LabelKind
from .index import Index

_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670\u0640]")
_SEPARATORS = re.compile(r"[\s_\u2010-\u2015-]+")
_CLOSE_SPELLING = 0.8
_KIND_ORDER = {kind: place for place, kind in enumerate(LabelKind)}


def without_accents(text: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFKD", text))


def search_key(text: str) -> str:
    """The text without case, accents, vowel marks, hyphens or a closing stop."""
    return _SEPARATORS.sub(" ", without_accents(text.casefold())).strip(" .")


class LabelSearch:
    def __init__(self, index: Index) -> None:
        owners = np.repeat(np.arange(len(index.iris)), np.diff(index.label_bounds)).tolist()
        rows = sorted(zip(index.labels, owners, strict=True), key=lambda r: _KIND_ORDER[r[0].kind])
        self._concepts: dict[str, list[int]] = {}
        for label, concept in rows:
            self._concepts.setdefault(search_key(label.text), []).append(concept)

    def exact(self, text: str) -> list[int]:
        """Those whose preferred label it is come first."""
        return list(dict.fromkeys(self._concepts.get(search_key(text), ())))

    def containing(self, text: str) -> list[int]:
        """Labels in which the text starts a word come first, and the shortest of those.

        If no label contains it, the text is taken for a misspelling.
        """
        wanted = search_key(text)
        keys = [key for key in self._concepts if wanted in key] if wanted else []
        keys.sort(key=lambda key: (f" {wanted}" not in f" {key}", len(key), key))
        keys = keys or get_close_matches(wanted, self._concepts, cutoff=_CLOSE_SPELLING)
        return list(dict.fromkeys(concept for key in keys for concept in self._concepts[key]))
