"""The parts of a paper, as the models know them."""

import numpy as np

from .....text.columns import Ints
from .....text.structure import SectionRole
from ...candidates import Candidates

ZONES = ("body", "introduction", "methods", "results", "discussion", "conclusions")
_ZONE_OF_ROLE = {role: ZONES.index(role) if role in ZONES else 0 for role in SectionRole}
_ZONE_OF_ROLE[SectionRole.OBJECTIVES] = ZONES.index("introduction")


def zones_of(candidates: Candidates) -> Ints:
    """For each sentence, the place in `ZONES` of its section's role."""
    sections = candidates.document.sections
    return np.array([_ZONE_OF_ROLE[section.role] for section in sections])[candidates.section]
