"""A tagged document as XML, with its bibliographic record in Dublin Core and FOAF."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ...text.tags import TaggedSentence, Tags

_NAMESPACES = {
    "xmlns": "urn:texminer:tagged-document:1",
    "xmlns:rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xmlns:dc": "http://purl.org/dc/elements/1.1/",
    "xmlns:foaf": "http://xmlns.com/foaf/0.1/",
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render_tagged_xml(tags: Tags) -> str:
    root = Element("tagged-document", {**_NAMESPACES, "id": tags.id, "xml:lang": tags.language})
    root.append(_record(tags))
    domain = tags.domain
    root.append(
        _element("domain", name=domain.name, coverage=domain.coverage, accepted=domain.accepted)
    )
    root.extend(_element("warning", warning) for warning in tags.warnings)
    SubElement(root, "concepts").extend(
        _element("concept", each.label, id=each.id, score=each.score) for each in tags.concepts
    )
    root.append(_body(tags))
    indent(root)
    xml = _NOT_XML.sub("\ufffd", tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}'


def _record(tags: Tags) -> Element:
    rdf = Element("rdf:RDF")
    record = SubElement(rdf, "foaf:Document")
    fields = [
        ("title", tags.title),
        ("date", tags.date),
        ("identifier", tags.doi and f"doi:{tags.doi}"),
        ("language", tags.language),
        ("source", tags.source),
        *(("subject", keyword) for keyword in tags.keywords),
    ]
    record.extend(_element(f"dc:{name}", text) for name, text in fields if text)
    for author in tags.authors:
        SubElement(SubElement(record, "dc:creator"), "foaf:Person").append(
            _element("foaf:name", author)
        )
    return rdf


def _body(tags: Tags) -> Element:
    starts = [sentence.start for sentence in tags.sentences]
    annotations = defaultdict(list)
    for offset, annotation in _annotations(tags):
        annotations[bisect_right(starts, offset) - 1].append(annotation)
    sections = [Element("body")] + [
        _element("section", heading=each.heading, role=each.role.value, level=each.level)
        for each in tags.sections[1:]
    ]
    blocks: dict[int, Element] = {}
    for row, sentence in enumerate(tags.sentences):
        if sentence.block not in blocks:
            section = sections[sentence.section_number]
            if sentence.page and sentence.section_number and not len(section):
                section.set("page", str(sentence.page))
            blocks[sentence.block] = SubElement(section, "block", kind=sentence.kind)
        blocks[sentence.block].append(_sentence(tags, sentence, annotations[row]))
    for section, element in zip(tags.sections[1:], sections[1:], strict=True):
        sections[section.parent].append(element)
    return sections[0]


def _sentence(tags: Tags, sentence: TaggedSentence, annotations: list[Element]) -> Element:
    element = _element(
        "sentence",
        start=sentence.start,
        end=sentence.end,
        page=sentence.page,
        role=sentence.role,
        foreign=sentence.foreign or None,
    )
    element.append(_element("text", tags.text[sentence.start : sentence.end]))
    element.extend(
        _element(
            "clause",
            start=each.start,
            end=each.end,
            nucleus=each.is_nucleus,
            relation=each.relation,
        )
        for each in sentence.clauses
    )
    for name, span in (("theme", sentence.theme), ("rheme", sentence.rheme)):
        if span:
            element.append(_element(name, start=span[0], end=span[1]))
    element.extend(annotations)
    return element


def _annotations(tags: Tags) -> Iterator[tuple[int, Element]]:
    def spanning(name: str, start: int, end: int, **values: object) -> tuple[int, Element]:
        return start, _element(name, tags.text[start:end], start=start, end=end, **values)

    for each in sorted(tags.mentions + tags.rejected_mentions, key=lambda mention: mention.start):
        candidates = " ".join(each.candidates)
        yield spanning(
            "mention",
            each.start,
            each.end,
            concept=each.concept,
            candidates=candidates,
            why=each.why or None,
        )
    for sense in tags.senses:
        yield spanning("sense", sense.start, sense.end, synset=sense.synset, key=sense.key)
    for anaphor in tags.anaphors:
        antecedent = anaphor.antecedent and "{} {}".format(*anaphor.antecedent)
        yield spanning("anaphor", anaphor.start, anaphor.end, antecedent=antecedent)
    for abbreviation in tags.abbreviations:
        start = tags.sentences[abbreviation.sentence].start
        yield start, _element("abbreviation", abbreviation.short, long=abbreviation.long)


def _element(tag: str, text: str | None = None, /, **values: object) -> Element:
    element = Element(tag)
    element.text = text
    for name, value in values.items():
        if value is not None:
            element.set(name, str(value).lower() if isinstance(value, bool) else str(value))
    return element
