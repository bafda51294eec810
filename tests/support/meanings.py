"""Documents as the disambiguation agent leaves them."""

from texminer.agents.disambiguation.agent import DisambiguationAgent
from texminer.agents.reading.agent import ReadingAgent
from texminer.bus.messages import Ingest, Job
from texminer.bus.options import Options
from texminer.knowledge.ontologies import Ontologies
from texminer.text.limits import Limits
from texminer.text.tags import Tags

NO_ONTOLOGY = Ontologies([])


def disambiguated(text, ontologies=NO_ONTOLOGY, language="en", goal="document"):
    job = Job(goal=goal, options=Options(language=language))
    ingest = Ingest(content=text.encode(), filename="report.md", job=job)
    (read,) = ReadingAgent(ontologies, Limits()).handle(ingest)
    (tagged,) = DisambiguationAgent(ontologies).handle(read)
    return tagged.document


def decisions(document):
    """Each mention's words, and the label of its concept or None."""
    tags = Tags.of(document)
    labels = {concept.id: concept.label for concept in tags.concepts}
    mentions = sorted(tags.mentions + tags.rejected_mentions, key=lambda mention: mention.start)
    return [(tags.text[each.start : each.end], labels.get(each.concept)) for each in mentions]
