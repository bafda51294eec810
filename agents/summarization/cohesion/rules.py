"""A language's `cohesion.toml`, compiled. The English file explains each entry."""

import re
from functools import cache

from msgspec import Struct

from ....text.languages import Language


class CohesionRules(Struct, frozen=True):
    subordinators: str = ""
    non_finite: tuple[str, ...] = ()
    past_endings: tuple[str, ...] = ()
    contractions: tuple[str, ...] = ()
    subjects: str = ""
    has_bare_subjects: bool = True
    run_ins: tuple[str, ...] = ()
    points_away: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    demonstratives: tuple[str, ...] = ()
    pronouns: tuple[str, ...] = ()
    plural_pronouns: str = ""
    reporting: tuple[str, ...] = ()
    self_contained: tuple[str, ...] = ()
    own_names: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    rejections: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    lead_in: str = ""
    clause_links: str = ""


class Patterns:
    def __init__(self, language: Language) -> None:
        rules = language.data("cohesion", CohesionRules)

        def any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
            start, end = (r"\b(?=\w)", r"(?!\w)") if language.word_separator else ("", "")
            # Grouped, those that hold only at the start cost one test at every later word.
            first = "|".join(each[1:] for each in patterns if each.startswith("^")) or "(?!)"
            others = [each for each in patterns if not each.startswith("^")]
            return re.compile(f"{start}(?:{'|'.join([f'^(?:{first})', *others])}){end}")

        self.subordinators = frozenset(rules.subordinators.split())
        self.non_finite = any_of(rules.non_finite)
        self.past_endings = rules.past_endings
        self.contraction = any_of(rules.contractions)
        self.subjects = frozenset(rules.subjects.split())
        self.has_bare_subjects = rules.has_bare_subjects
        run_ins = "|".join(rules.run_ins) or "(?!)"
        self.run_in = re.compile(rf" (?<=[\w,] )(?:{run_ins})(?=,? [a-z])")
        self.points_away = any_of(rules.points_away)
        self.opening = any_of(rules.openings)
        self.reference = any_of(rules.references)
        self.demonstrative = any_of(rules.demonstratives)
        self.pronoun = any_of(rules.pronouns)
        self.plural_pronouns = frozenset(rules.plural_pronouns.split())
        self.reporting = any_of(rules.reporting)
        self.self_contained = any_of(rules.self_contained)
        self.own_name = any_of(rules.own_names)
        self.claim = any_of(rules.claims)
        self.rejection = any_of(rules.rejections)
        self.negation = any_of(rules.negations)
        self.lead_in = frozenset(rules.lead_in.split())
        self.clause_links = frozenset(rules.clause_links.split())


patterns_of = cache(Patterns)
