"""The parts of a document in which concepts are sought."""

import numpy as np

from ...text.columns import Flags
from ...text.document import Document
from ...text.structure import Kind, SectionRole

_IS_TAGGED = np.array([kind not in (Kind.REFERENCE, Kind.FURNITURE, Kind.CODE) for kind in Kind])


def taggable_tokens(document: Document) -> Flags:
    tagged = _IS_TAGGED[document.sentences.kind] & ~document.in_sections(SectionRole.REFERENCES)
    return tagged[document.token_sentence]
