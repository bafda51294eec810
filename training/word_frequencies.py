"""Builds the frequency tables, and the generic language's stop words, from wordfreq.

python -m training.word_frequencies
"""

import math
from collections import defaultdict

import wordfreq

from texminer.text.languages import FULL_LANGUAGES, get_language
from texminer.text.languages.frequency import save_frequencies
from texminer.text.languages.generic import Generic

_ENTRIES = {"en": 160_000, "es": 120_000, "ar": 200_000, "ja": 70_000}
_NOT_IN_LATIN_LETTERS = ("ar", "ja")
_STOP_WORD_ZIPF = 6.05
_WORDFREQ_CODES = {"nb": ["no", "nb"], "sh": ["sh", "bs", "hr"], "fil": ["tl"]}


def write_frequencies(code: str) -> None:
    language = get_language(code)
    shares: defaultdict[str, float] = defaultdict(float)
    for word, share in wordfreq.get_frequency_dict(code, "large").items():
        is_borrowed = word.isascii() and code in _NOT_IN_LATIN_LETTERS
        if word.isalpha() and not is_borrowed:
            shares[language.fold(word)] += share
    common = sorted(shares, key=lambda word: (-shares[word], word))[: _ENTRIES[code]]
    zipfs = {word: math.log10(shares[word]) + 9 for word in common}
    save_frequencies(language.folder / "frequencies.npz", zipfs)


def write_common_words() -> None:
    lines = ["# Written by training/word_frequencies.py from wordfreq's data (CC BY-SA 4.0)."]
    for source in sorted(wordfreq.available_languages("small").keys() - FULL_LANGUAGES.keys()):
        shares = wordfreq.get_frequency_dict(source, "small")
        least = 10 ** (_STOP_WORD_ZIPF - 9)
        common = [word for word, share in shares.items() if share >= least]
        words = [word for word in common if Generic(source).split_words(word)[0] == [word]]
        listed = " ".join(word for word in words if not word[0].isdigit())
        lines += [f'{code} = "{listed}"' for code in _WORDFREQ_CODES.get(source, [source])]
    (Generic.folder / "common_words.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for full_language in FULL_LANGUAGES:
        write_frequencies(full_language)
    write_common_words()
