"""A sentence parted into nuclei and satellites at its discourse markers (Marcu 2000)."""

import re
from dataclasses import dataclass, replace

from ..languages import PartOfSpeech
from ..rhetoric import Relation
from .markers import MULTINUCLEAR, MarkerRule
from .wording import Wording

_STOPS = frozenset(",;:—–-")
_LOOK_AHEAD = 14
_SUBJECTS = (PartOfSpeech.PRON, PartOfSpeech.DET)
_NOUNS = (PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.NUM)


@dataclass
class Unit:
    """A clause, from its first token up to the next unit's."""

    first: int
    is_nucleus: bool = True
    relation: Relation | None = None
    has_verb: bool = False
    finite_verb: int | None = None
    needs_finite: bool = False
    """Its marker announced a finite verb, so the first that comes is its own."""


class Segmentation:
    """One pass from left to right."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._has_main_verb = False
        self.units = [Unit(0)]
        place = 0
        while place < len(wording):
            place = self._read(place)

    def _read(self, place: int) -> int:
        """Gives the next token to read."""
        wording = self._wording
        if wording.words[place] in "([":
            return self._read_bracket(place)
        if (rule := self._marker_at(place)) and not self._is_main_verb(place):
            self._open_marked(place, rule)
        elif self._main_clause_resumes(place):
            self.units.append(Unit(place))
        unit = self.units[-1]
        unit.has_verb |= wording.is_verb[place]
        if wording.is_finite[place] and unit.finite_verb is None:
            unit.finite_verb = place
            self._has_main_verb |= unit.is_nucleus
        return place + 1

    def _read_bracket(self, place: int) -> int:
        """A bracket with a marker is a clause of its own. No other is looked into."""
        wording, outer = self._wording, self.units[-1]
        ahead = range(place, min(place + 4 * _LOOK_AHEAD, len(wording)))
        end = next((each for each in ahead if wording.words[each] in ")]"), place) + 1
        if place and end > place + 1 and (rule := self._marker_at(place)):
            self.units.append(Unit(place, False, rule.relation))
            while end < len(wording) and wording.words[end] in _STOPS:
                end += 1
            if end < len(wording) and not (
                self._marker_at(end, outer) or wording.words[end] in "(["
            ):
                self.units.append(replace(outer, first=end))
            else:
                self.units[-1].has_verb = outer.has_verb
        return end

    def _marker_at(self, place: int, unit: Unit | None = None) -> MarkerRule | None:
        wording, unit = self._wording, unit or self.units[-1]
        if not wording.matches(wording.grammar.any_marker, place):
            return None
        for marker in wording.grammar.markers:
            rule = marker.rule
            if (
                wording.matches(marker.opens, place)
                and (marker.after is None or self._follows(marker.after, place))
                and (unit.has_verb or not (rule.is_claim or rule.relation in MULTINUCLEAR))
                and self._has_ahead(rule.needs, place)
            ):
                # "in order to" and "and when" open one clause, not two.
                is_fresh = unit.relation and not unit.has_verb and place - unit.first < 4
                return None if is_fresh and wording.words[unit.first] not in "([" else rule
        return None

    def _is_main_verb(self, place: int) -> bool:
        """A word such as "failed" is no participle if the sentence has no other verb left."""
        is_finite = self._wording.is_finite
        ahead = is_finite[place + 1 : place + 4 * _LOOK_AHEAD]
        return is_finite[place] and not (self._has_main_verb or any(ahead))

    def _follows(self, pattern: re.Pattern[str], place: int) -> bool:
        """The start of a sentence counts as a comma."""
        return (
            self._wording.matches(pattern, place - 1) if place else bool(pattern.match(" ,/PUNCT"))
        )

    def _has_ahead(self, needs: str, place: int) -> bool:
        wording = self._wording
        signs = wording.is_finite if needs == "finite" else wording.is_verb
        for each in range(place, min(place + _LOOK_AHEAD, len(wording))):
            if not needs or signs[each]:
                return True
            if each > place + 2 and (
                wording.words[each] in _STOPS or wording.tags[each] is PartOfSpeech.SCONJ
            ):
                break
        return False

    def _open_marked(self, place: int, rule: MarkerRule) -> None:
        last = self.units[-1]
        if rule.is_claim:
            unit = Unit(place, last.is_nucleus, last.relation, needs_finite=True)
            last.is_nucleus, last.relation = False, rule.relation
            self._has_main_verb = False
        elif rule.relation in MULTINUCLEAR:
            # A bare verb joins the clause before it; one with a subject, the main clause.
            is_nucleus = last.is_nucleus or (rule.needs == "finite" and self._has_main_verb)
            unit = Unit(place, is_nucleus, rule.relation)
        else:
            unit = Unit(place, False, rule.relation, needs_finite=rule.needs == "finite")
        if self._is_only_a_connective(last, place):
            self.units[-1] = replace(unit, first=last.first)
        else:
            self.units.append(unit)

    def _is_only_a_connective(self, unit: Unit, end: int) -> bool:
        tags = self._wording.tags[unit.first : end]
        return len(tags) < 3 and not unit.has_verb and not any(tag in _NOUNS for tag in tags)

    def _main_clause_resumes(self, place: int) -> bool:
        """After a satellite that came first, or that parted the subject from its verb."""
        wording, unit = self._wording, self.units[-1]
        if unit.is_nucleus or self._has_main_verb or place == unit.first:
            return False
        if unit.needs_finite and unit.finite_verb is None:
            return False
        if wording.words[place - 1] == ",":
            tag = wording.tags[place]
            is_listing = tag is PartOfSpeech.CCONJ or not (unit.has_verb or tag in _SUBJECTS)
            return wording.is_finite[place] or (not is_listing and self._has_ahead("finite", place))
        return unit.has_verb and wording.is_finite[place] and wording.tags[place - 1] in _NOUNS
