"""A term's description: identify its statements, classify them, select, and present."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from ....bus.options import Options
from ....knowledge.ontology import Ontology
from ....text.languages import get_language
from ....text.summary import Summary
from ..budget import Budget
from ..candidates import Candidates
from ..focus.citing import write_cited
from ..focus.pool import distinct
from ..focus.query import Query
from ..writing import no_source_in
from .groups import Member, classify
from .lines import Lines
from .related import related_terms
from .senses import Witness, separate_senses
from .statements import Identification
from .uses import Uses
from .viewpoints import Viewpoint

_MOST_DOCUMENTS = 50
_MOST_STATEMENTS = 600
_OTHER_SENSES = 3


def describe(
    term: str, sources: Sequence[Candidates], options: Options, ontologies: Iterable[Ontology]
) -> Summary:
    term = " ".join(term.split())
    query = Query(Options(query=term, expansions=()), ontologies, sources)
    users = [uses for source in distinct(sources) if (uses := Uses(source, query)).spans]
    if not users:
        return _write(term, sources, [], options, f"No passage mentions “{term}”.")
    witnesses = _witnesses(users, query, options)
    if not witnesses:
        wanted = options.output_language
        note = f"“{term}” is mentioned, but in no sentence that can stand alone."
        return _write(term, sources, [], options, no_source_in(wanted) if wanted else note)
    main, *others = separate_senses(witnesses)
    statements = [statement for witness in main for statement in witness.statements]
    budget = Budget.of(options, [witness.uses.source for witness in main])
    lines = Lines(budget)
    chosen = lines.choose(
        classify(statements[:_MOST_STATEMENTS]), [_other_sense(s) for s in others[:_OTHER_SENSES]]
    )
    note = ""
    if not chosen:
        note = budget.too_small(min(map(lines.cost, statements)))
    elif not any(witness.definitions for witness in main):
        note = f"No passage defines “{term}”."
    summary = _write(term, sources, chosen, options, note)
    return structs.replace(summary, related_terms=related_terms(term, main))


def _witnesses(users: list[Uses], query: Query, options: Options) -> list[Witness]:
    """In one language: that asked for, or the term's own, or the one that says most."""
    users = sorted(users, key=lambda uses: (-uses.title_share, -len(uses.spans)))
    commonest = Counter(uses.source.language.code for uses in users).most_common()
    fallbacks = [query.language.code, *(code for code, _ in commonest)]
    for code in [options.output_language] if options.output_language else fallbacks:
        own = [uses for uses in users if uses.source.language.code == code][:_MOST_DOCUMENTS]
        found = (
            Witness(u, list(Identification(u, verbatim=options.verbatim).statements())) for u in own
        )
        if witnesses := [witness for witness in found if witness.statements]:
            return witnesses
    return []


def _other_sense(sense: list[Witness]) -> Member:
    statement = (sense[0].definitions or sense[0].statements)[0]
    return Member(statement, Viewpoint.OTHER_SENSE, 0.0, "uses the term in another sense")


def _write(
    term: str, sources: Sequence[Candidates], lines: list[Member], options: Options, note: str
) -> Summary:
    quotes = [replace(line.statement.quote, score=line.score, why=line.why) for line in lines]
    summary = write_cited(term, [source.document for source in sources], quotes, options, note)
    separator = get_language(summary.language).word_separator
    return structs.replace(
        summary,
        text=separator.join(line.statement.text for line in lines),
        concepts=(),
        sentences=tuple(
            structs.replace(each, viewpoint=line.viewpoint.value, subject=line.statement.subject)
            for each, line in zip(summary.sentences, lines, strict=True)
        ),
    )
