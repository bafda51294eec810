"""A tagged document as text: each sentence, then each decision made about it and why."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ...knowledge.lexicon import get_wordnet
from ...text.languages import get_language
from ...text.tags import TaggedSentence, Tags
from .outline import verdict

_SUBJECTS_SHOWN = 10
_SYNONYMS_SHOWN = 3


def render_tags(tags: Tags) -> str:
    starts = [sentence.start for sentence in tags.sentences]
    decisions: defaultdict[int, list[str]] = defaultdict(list)
    for offset, decision in _decisions(tags):
        decisions[bisect_right(starts, offset) - 1].append(decision)
    lines = [f"{label}: {text}" for label, text in _facts(tags) if text]
    for row, sentence in enumerate(tags.sentences):
        lines += [
            "",
            f"{row + 1}. ({_place(tags, sentence)}) {tags.text[sentence.start : sentence.end]}",
        ]
        lines += [f"    {line}" for line in (*_discourse(tags, sentence), *decisions[row])]
    return "\n".join(lines)


def _facts(tags: Tags) -> list[tuple[str, str]]:
    subjects = [concept.label for concept in tags.concepts[:_SUBJECTS_SHOWN] if concept.score > 0]
    checked = tags.domain.known_terms or tags.domain.unknown_terms
    return [
        ("Source", tags.source),
        ("Title", tags.title),
        ("Authors", "; ".join(tags.authors)),
        ("Date", tags.date),
        ("DOI", tags.doi),
        ("Keywords", "; ".join(tags.keywords)),
        ("Language", tags.language),
        ("Domain", verdict(tags.domain) if checked else ""),
        ("Subjects", "; ".join(subjects)),
        *(("Warning", warning) for warning in tags.warnings),
    ]


def _place(tags: Tags, sentence: TaggedSentence) -> str:
    section = tags.sections[sentence.section_number]
    parts = (
        sentence.kind.replace("_", " "),
        f"opens {section.role.replace('_', ' ')}" if sentence.kind == "heading" else sentence.role,
        "another language" if sentence.foreign else "",
        f"p. {sentence.page}" if sentence.page else "",
    )
    return ", ".join(filter(None, parts))


def _discourse(tags: Tags, sentence: TaggedSentence) -> Iterator[str]:
    if len(sentence.clauses) > 1 or any(clause.relation for clause in sentence.clauses):
        for clause in sentence.clauses:
            part = "nucleus" if clause.is_nucleus else "satellite"
            relation = f" ({clause.relation})" if clause.relation else ""
            yield f"{part:<10}{tags.text[clause.start : clause.end]}{relation}"
    if sentence.theme:
        yield f"theme     {tags.text[slice(*sentence.theme)]} | the rest is the rheme"


def _decisions(tags: Tags) -> Iterator[tuple[int, str]]:
    labels = {concept.id: concept.label for concept in tags.concepts}
    for mention in sorted(tags.mentions + tags.rejected_mentions, key=lambda found: found.start):
        concept = labels[mention.concept] if mention.concept else "no concept"
        why = f": {mention.why}" if mention.why else ""
        yield (
            mention.start,
            f'concept   "{tags.text[mention.start : mention.end]}" → {concept}{why}',
        )
    for abbreviation in tags.abbreviations:
        start = tags.sentences[abbreviation.sentence].start
        yield start, f"defines   {abbreviation.short} = {abbreviation.long}"
    for anaphor in tags.anaphors:
        meant = f'"{tags.text[slice(*anaphor.antecedent)]}"' if anaphor.antecedent else "unresolved"
        yield anaphor.start, f'refers    "{tags.text[anaphor.start : anaphor.end]}" → {meant}'
    for sense in tags.senses:
        word = tags.text[sense.start : sense.end]
        hint = _hint(sense.synset, tags.language)
        yield sense.start, f'sense     "{word}" → {sense.key or sense.synset}{hint}'


@lru_cache(maxsize=20_000)
def _hint(name: str, language_code: str) -> str:
    """A key tells a reader little, so its synonyms and a broader word go with it."""
    wordnet, language = get_wordnet(), get_language(language_code)
    synset = wordnet.number(name)
    synonyms = ", ".join(wordnet.lemmas(synset, language)[:_SYNONYMS_SHOWN])
    parents = wordnet.synsets.hypernyms[synset]
    broader = [word for parent in parents for word in wordnet.lemmas(parent, language)]
    return f" ({' < '.join([synonyms, *broader[:1]])})"
