"""An email saved as text. Its header is metadata; its signature and quotations are not its text."""

import re

from ....text.limits import Limits
from ....text.structure import Kind, Metadata
from ..blocks import Block, Draft
from . import plain

_FIELD = re.compile(r"^([\w-]+):(.*(?:\n[ \t].*)*)", re.MULTILINE)
_QUOTATION = re.compile(r"^(?:.{1,200}:\n{1,2})?(?:>.*\n?)++", re.MULTILINE)
_SIGNATURE = "\n-- \n"


def read(text: str, limits: Limits) -> Draft:
    header, _, message = text.partition("\n\n")
    fields = {name.lower(): value for name, value in _FIELD.findall(header)}
    message, _, signature = message.partition(_SIGNATURE)
    own = _QUOTATION.sub("\n", message)
    if own.strip():
        rest = [*_QUOTATION.findall(message), signature]
    else:
        own, rest = re.sub(r"(?m)^[> ]+", "", message), [signature]
    return Draft(
        [
            Block(Kind.FRONT_MATTER, header),
            *plain.read(own, limits).blocks,
            *(Block(Kind.FURNITURE, each) for each in rest),
        ],
        Metadata(
            title=fields.get("subject", ""),
            authors=(fields.get("from", "").partition("<")[0].strip(' "'),),
            date=fields.get("date") or fields.get("sent", ""),
        ),
    )
