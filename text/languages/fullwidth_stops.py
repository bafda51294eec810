"""Sentence boundaries at the stops of Japanese and Chinese, which no space follows."""

import re

_OPENER_OF = dict(zip("」』）)】〉》”", "「『（(【〈《“", strict=True))
_LONGEST_QUOTATION = 300
_BRACKET = re.compile(f"[{''.join([*_OPENER_OF, *_OPENER_OF.values()])}]")
_STOP = re.compile(rf"([。．！？｡]+)[{''.join(_OPENER_OF)}]*(?:\[\d{{1,3}}\])*")
_INSIDE_NUMBER_OR_NAME = re.compile(r"\d．\d|[A-Za-zＡ-Ｚａ-ｚ]．[\dA-Za-zＡ-Ｚａ-ｚ，,]")
_ENUMERATOR = re.compile(r"\s*[\d．.]{1,8}")
_CONTINUATION = re.compile(r"\s?(?:[、，,。．]|と(?!ころ|ても|くに)|って|など|[のをがはにへや])")


def has_fullwidth_stop(text: str) -> bool:
    return "。" in text or "．" in text or "？" in text or "！" in text or "｡" in text


def fullwidth_cuts(text: str) -> list[int]:
    """The offsets at which sentences end. A stop inside 「」 or （） ends none."""
    enclosed = _enclosed(text)
    cuts = [0]
    for stop in _STOP.finditer(text):
        start, end = stop.span()
        is_quoted = stop.end(1) < end and text[stop.end(1)] in _OPENER_OF
        if enclosed[end] or _ENUMERATOR.fullmatch(text, cuts[-1], end):
            continue
        if _INSIDE_NUMBER_OR_NAME.match(text, max(start - 1, 0)):
            continue
        if (is_quoted or text[start] in "！？") and _CONTINUATION.match(text, end):
            continue
        cuts.append(end)
    return cuts[1:]


def _enclosed(text: str) -> bytearray:
    """For each offset, whether it lies inside a pair. A bracket left open encloses nothing."""
    enclosed = bytearray(len(text) + 1)
    opened: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in opened:
            opened[bracket[0]].append(bracket.end())
        elif starts := opened[_OPENER_OF[bracket[0]]]:
            start = starts.pop()
            if (length := bracket.end() - start) <= _LONGEST_QUOTATION:
                enclosed[start : bracket.end()] = b"\1" * length
    return enclosed
