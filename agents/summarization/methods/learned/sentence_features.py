"""What the sentence model sees. No feature names a language's words or an ontology's concepts."""

import numpy as np

from .....text.columns import Floats, Ints
from .evidence import Evidence
from .trees import Features
from .zones import ZONES


def sentence_features(evidence: Evidence) -> Features:
    return _position(evidence) | _wording(evidence) | _content(evidence) | _concepts(evidence)


def _position(evidence: Evidence) -> dict[str, np.ndarray | float]:
    candidates, zone = evidence.candidates, evidence.zone
    size = len(candidates)
    row = np.arange(size)
    block = candidates.paragraph
    paragraph = np.cumsum(np.diff(block, prepend=block[0]) != 0)
    zone_start, zone_end = _runs(zone)
    section_start, section_end = _runs(candidates.section)
    paragraph_start, paragraph_end = _runs(block)
    zone_sizes = np.bincount(zone, minlength=len(ZONES))
    return {
        "sentences": size,
        "conclusions_length": zone_sizes[ZONES.index("conclusions")],
        "body_share": zone_sizes[ZONES.index("body")] / size,
        "zone": zone,
        "position": row / size,
        "from_start": row,
        "from_end": size - 1 - row,
        "from_zone_start": row - zone_start,
        "from_zone_end": zone_end - row,
        "from_section_start": row - section_start,
        "from_section_end": section_end - row,
        "from_paragraph_start": row - paragraph_start,
        "from_paragraph_end": paragraph_end - row,
        "paragraphs_before_in_zone": paragraph - paragraph[zone_start],
        "paragraphs_after_in_zone": paragraph[zone_end] - paragraph,
    }


def _wording(evidence: Evidence) -> dict[str, np.ndarray | float]:
    candidates, phrases = evidence.candidates, evidence.phrases
    cues, counts, size = candidates.cues, phrases.counts, len(candidates)
    tokens = np.maximum(phrases.lengths, 1)
    terms = candidates.document.tokens.terms
    is_number = np.fromiter(map(str.isdigit, terms), bool, len(terms))
    weight = counts.row_sums(evidence.usage.weight[counts.column]) / np.sqrt(tokens)
    announces = (cues["self_reference"] + cues["aim"] > 0) & (cues["author"] + cues["aim"] > 0)
    row = np.arange(size)
    return {f"cue_{name}": cues[name] for name in cues if name != "continuation"} | {
        "words": candidates.short_words,
        "cut_words": candidates.words - candidates.short_words,
        "stop_share": np.bincount(phrases.row, phrases.is_stop[phrases.term], size) / tokens,
        "number_share": np.bincount(phrases.row, is_number[phrases.term], size) / tokens,
        "since_announcement": row - np.maximum.accumulate(np.where(announces, row, -size)),
        "announcements_before": announces.cumsum() - announces,
        "weight": weight,
        "weight_around": _around(weight),
    }


def _content(evidence: Evidence) -> dict[str, np.ndarray | float]:
    """How far a sentence's content words and pairs are those of the title and of each zone."""
    phrases, size = evidence.phrases, len(evidence.candidates)
    counts = phrases.counts
    is_content = phrases.has_content
    is_pair, has_content = phrases.is_pair[counts.column], is_content[counts.column]
    words = _Entries(counts.row, counts.column, has_content & ~is_pair, size)
    pairs = _Entries(counts.row, counts.column, has_content & is_pair, size)
    frequency = np.log(np.maximum(counts.spread, 1))
    zones = (evidence.zone_spread[1:] > 0).sum(axis=0)
    title = evidence.in_title & is_content
    first_row = np.full(len(phrases), size)
    np.minimum.at(first_row, words.column, words.row)
    features: dict[str, np.ndarray | float] = {
        "title_words": words.mean(title),
        "title_pairs": pairs.mean(title),
        "title_covered": words.mean(title) * words.size / max(title[: phrases.terms].sum(), 1),
        "heading_words": words.mean(evidence.in_headings > 0),
        "word_frequency": _relative(words.mean(frequency)),
        "pair_frequency": _relative(pairs.mean(frequency)),
        "word_zones": words.mean(zones),
        "pair_zones": pairs.mean(zones),
        "lone_words": words.mean(counts.spread == 1),
        "new_words": words.share(first_row[words.column] == words.row),
        "appeal": words.mean(evidence.usage.appeal),
        "commonness": words.mean(evidence.usage.commonness),
    }
    for name, entries in (("words", words), ("pairs", pairs)):
        own_zone = evidence.zone[entries.row]
        for zone, spread in enumerate(evidence.zone_spread[1:], 1):
            elsewhere = spread[entries.column] > (own_zone == zone)
            features[f"{ZONES[zone]}_{name}"] = entries.share(elsewhere)
    for name, entries in (("words", words), ("pairs", pairs)):
        own = evidence.stands_in[entries.row]
        others = np.bincount(entries.column, own, len(phrases))[entries.column] - own
        features[f"key_{name}"] = _relative(entries.share(np.sqrt(others)))
    features["frequency_around"] = _around(_relative(words.mean(frequency)))
    return features


def _concepts(evidence: Evidence) -> dict[str, np.ndarray | float]:
    candidates = evidence.candidates
    mentions = candidates.concepts
    return {
        name: mentions.row_sums(weight[mentions.column]) / candidates.short_words
        for name, weight in evidence.concept_weights.items()
    }


class _Entries:
    """Some of a table's entries, to be averaged over each row."""

    def __init__(self, row: Ints, column: Ints, wanted: np.ndarray, rows: int) -> None:
        places = np.flatnonzero(wanted)
        self.row, self.column = row[places], column[places]
        # The 2 keeps a sentence of very few words from scoring high by chance.
        self.size = np.bincount(self.row, minlength=rows) + 2

    def share(self, of_entries: np.ndarray) -> Floats:
        return np.bincount(self.row, of_entries, len(self.size)) / self.size

    def mean(self, of_columns: np.ndarray) -> Floats:
        return self.share(of_columns[self.column])


def _runs(values: Ints) -> tuple[Ints, Ints]:
    """For each place, the first and the last place of its run of equal values."""
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    bounds = np.concatenate([[0], changes, [len(values)]])
    lengths = bounds[1:] - bounds[:-1]
    return bounds[:-1].repeat(lengths), (bounds[1:] - 1).repeat(lengths)


def _relative(values: Floats) -> Floats:
    return values / (values.mean() or 1)


def _around(values: Floats) -> Floats:
    """The sum over the two sentences on either side."""
    return np.convolve(values, [1, 1, 0, 1, 1])[2:-2]
