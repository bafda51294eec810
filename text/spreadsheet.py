"""Keeps text from being run as a formula when a table is opened in a spreadsheet."""

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def guard_cell(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
