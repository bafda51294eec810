"""Spanish."""

import re
from pathlib import Path

from ..language import Language

_UNACCENTED = str.maketrans("áéíóúü", "aeiouu")


class Spanish(Language):
    folder = Path(__file__).parent

    def fold(self, word: str) -> str:
        return super().fold(word).translate(_UNACCENTED)

    def _lemma(self, word: str) -> str:
        return re.sub(r"(?<=...)[aeo]s?$", "", self.fold(word))
