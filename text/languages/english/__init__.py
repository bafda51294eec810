"""English."""

import re
from pathlib import Path

from ..language import Language


class English(Language):
    folder = Path(__file__).parent

    def _lemma(self, word: str) -> str:
        singular = re.sub(r"(?<=..)ies$", "y", self.fold(word))
        return re.sub(r"(?<=ch|sh|ss|.x)es$|(?<=..[^sui])s$", "", singular)
