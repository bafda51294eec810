"""Spanish."""

import re
from pathlib import Path

from ..language import Language
from ..parts_of_speech import PartOfSpeech

_UNACCENTED = str.maketrans("áéíóúü", "aeiouu")
# Only endings typical of adjectives lose their gender, since `costa` is no `costo`.
_FEMININE = re.compile(r"(?<=...(?:.os|.er|ari|ane))a$")
_ATTACHED_PRONOUNS = re.compile(r"(?:(?<=[aei]r)|(?<=ndo))(?:se|me|te|nos)?(?:l[aeo]s?)?$")
_STEM_CHANGES = (("ie", "e"), ("ue", "o"), ("i", "e"), ("u", "o"))


class Spanish(Language):
    folder = Path(__file__).parent

    def fold(self, word: str) -> str:
        return word.lower() if word.isascii() else super().fold(word).translate(_UNACCENTED)

    def _lemma(self, folded: str) -> str:
        return _FEMININE.sub("o", super()._lemma(folded))

    def _dictionary_forms(self, folded: str, tag: PartOfSpeech) -> list[str]:
        if tag != PartOfSpeech.VERB:
            return super()._dictionary_forms(folded, tag)
        bare = _ATTACHED_PRONOUNS.sub("", folded)
        regular = super()._dictionary_forms(bare, tag)
        # A stressed stem changes its last vowel: `muestra` is from `mostrar`.
        changed = [
            new.join(form[:-2].rsplit(old, 1)) + form[-2:]
            for form in regular
            for old, new in _STEM_CHANGES
        ]
        return [bare, *regular, *filter(self.frequencies.zipf, changed)]
