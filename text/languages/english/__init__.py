"""English."""

from pathlib import Path

from ..language import Language


class English(Language):
    folder = Path(__file__).parent
