"""The HTTP API. Each endpoint is one call of the Python API, and its docstring describes it."""

from itertools import islice
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from ...bus import queries
from ...bus.messages import Failure
from ...bus.options import LanguageCode, Options
from ...bus.queries import Entry, FacetCounts, Hit, LibraryStatus, Receipt, Stored
from ...bus.rabbitmq.operations import Operations, ServiceStatus
from ...errors import UsageError
from ...knowledge.browser import Browser
from ...knowledge.views import ConceptDetails, ConceptNode, OntologyInfo
from ...text.summary import Expansion, Summary
from ...text.tags import Tags
from ..sources import Input, gather
from .endpoints import Call, Endpoint

_EXAMPLES = Path(__file__).parents[2] / "examples"
_MOST_FAILURES = 200


class Reading(Struct):
    language: LanguageCode | None = None
    ontology: str | None = None


class Draft(Struct):
    key: str
    tags: Tags


class DraftOptions(Options, frozen=True, kw_only=True):
    key: str


class Browsing(Struct):
    ontology: str | None = None
    query: Annotated[str, Meta(max_length=1000)] = ""
    parent: str | None = None


class Naming(Struct):
    concept: str
    ontology: str | None = None


class Retrying(Struct):
    id: str


class Health(Struct):
    status: str
    broker: bool


def health(call: Call) -> Health:
    """Whether the server is up, and whether it stands in front of a broker."""
    return Health("ok", bool(call.miner.settings.broker))


def summarize(call: Call) -> Summary:
    """One summary of the documents in the body. Nothing is stored or published."""
    return call.miner.summarize(call.documents, **call.arguments)


def tag(call: Call) -> Tags:
    """The document's sentences, concepts, word senses and discourse."""
    return call.miner.tag(_only(call), **call.arguments)


def add_draft(call: Call) -> Draft:
    """Read the document, without word senses or discourse, and hold it in memory for a while."""
    document = call.miner.read(_only(call), **call.arguments)
    return Draft(call.drafts.hold(document), Tags.of(document))


def summarize_draft(call: Call) -> Summary:
    """A summary of a draft, for as long as the server holds it."""
    options = dict(call.arguments)
    return call.miner.summarize(call.drafts[options.pop("key")], **options)


def add_documents(call: Call) -> list[Receipt]:
    """Store the documents in the body."""
    return call.miner.add(call.documents, **call.arguments)


def add_examples(call: Call) -> list[Receipt]:
    """Store the example reports that come with Texminer."""
    reports = sorted(_EXAMPLES.glob("*.md"))
    return call.miner.add([Input(report.name, report.read_bytes()) for report in reports])


def list_documents(call: Call) -> list[Entry]:
    """A page of the library's catalogue."""
    return call.miner.library.list(**call.arguments)


def show_document(call: Call) -> Stored:
    """A stored document's text, tags and summary."""
    return call.miner.library.show(**call.arguments)


def remove_document(call: Call) -> Entry:
    """Take a document out of the library."""
    return call.miner.library.remove(**call.arguments)


def library_status(call: Call) -> LibraryStatus:
    """How many documents the library holds, and how many are due for reindexing."""
    return call.miner.library.status()


def search(call: Call) -> list[Hit]:
    """The best documents for words, "quoted phrases" and -exclusions."""
    return call.miner.search(**call.arguments)


def facets(call: Call) -> FacetCounts:
    """How many of the matching documents have each concept, language and year."""
    return call.miner.library.facets(**call.arguments)


def similar(call: Call) -> list[Hit]:
    """Documents like a stored one."""
    return call.miner.library.similar(**call.arguments)


def ask(call: Call) -> Summary:
    """A cited summary from the library that answers the question."""
    return call.miner.ask(**call.arguments)


def expand(call: Call) -> list[Expansion]:
    """The terms that would be added to a query. Give `ask` those to keep, as `expansions`."""
    return call.miner.library.expand(**call.arguments)


def describe(call: Call) -> Summary:
    """What the library says of a term, from each viewpoint."""
    return call.miner.describe(**call.arguments)


def together(call: Call) -> Summary:
    """One summary of some stored documents."""
    return call.miner.library.summarize(**call.arguments)


def ontologies(call: Call) -> list[OntologyInfo]:
    """The ontologies that the server has loaded."""
    return [browser.info() for browser in call.miner.ontologies()]


def concepts(call: Call) -> list[ConceptNode]:
    """The concepts that match `query`, or else those below `parent`, or else the roots."""
    browser, query = _browser(call), call.arguments.get("query")
    return browser.find(query) if query else browser.children(call.arguments.get("parent"))


def concept(call: Call) -> list[ConceptDetails]:
    """Everything about the concept with this IRI, or about each one with this label."""
    return _browser(call).show(call.arguments["concept"])


def service_status(call: Call) -> ServiceStatus:
    """With a broker: each queue's depth and consumers."""
    return _service(call).status()


def failures(call: Call) -> list[Failure]:
    """With a broker: the oldest of the documents that failed."""
    return _service(call).failures(_MOST_FAILURES)


def retry(call: Call) -> list[Failure]:
    """With a broker: send a failed document back to the stage where it failed."""
    return _service(call).retry([call.arguments["id"]])


def _only(call: Call) -> Input:
    documents = list(islice(gather(call.documents, call.miner.settings), 2))
    if len(documents) > 1:
        raise UsageError("This takes one document. Send one file, and not a collection.")
    return documents[0]


def _browser(call: Call) -> Browser:
    for browser in call.miner.ontologies():
        if call.arguments.get("ontology") in (None, browser.name):
            return browser
    raise UsageError("No such ontology is loaded. See /v1/ontologies.", "not-found")


def _service(call: Call) -> Operations:
    if not call.miner.settings.broker:
        raise UsageError("This server has no broker. Start it with --broker.", "no-broker")
    return call.miner.service


ENDPOINTS = [
    Endpoint("GET", "/v1/health", health, Health),
    Endpoint("POST", "/v1/summarize", summarize, Summary, Options, reads_uploads=True),
    Endpoint("POST", "/v1/tag", tag, Tags, Reading, reads_uploads=True),
    Endpoint("POST", "/v1/drafts", add_draft, Draft, Reading, reads_uploads=True),
    Endpoint("GET", "/v1/drafts/{key:path}", summarize_draft, Summary, DraftOptions),
    Endpoint("POST", "/v1/documents", add_documents, list[Receipt], Options, reads_uploads=True),
    Endpoint("POST", "/v1/examples", add_examples, list[Receipt]),
    Endpoint("GET", "/v1/documents", list_documents, list[Entry], queries.List),
    Endpoint("GET", "/v1/documents/{id:path}", show_document, Stored, queries.Show),
    Endpoint("DELETE", "/v1/documents/{id:path}", remove_document, Entry, queries.Remove),
    Endpoint("GET", "/v1/library", library_status, LibraryStatus),
    Endpoint("GET", "/v1/search", search, list[Hit], queries.Search),
    Endpoint("GET", "/v1/facets", facets, FacetCounts, queries.Facets),
    Endpoint("GET", "/v1/similar", similar, list[Hit], queries.Similar),
    Endpoint("GET", "/v1/ask", ask, Summary, queries.Ask),
    Endpoint("GET", "/v1/expand", expand, list[Expansion], queries.Expand),
    Endpoint("GET", "/v1/describe", describe, Summary, queries.Describe),
    Endpoint("GET", "/v1/together", together, Summary, queries.Summarize),
    Endpoint("GET", "/v1/ontologies", ontologies, list[OntologyInfo]),
    Endpoint("GET", "/v1/concepts", concepts, list[ConceptNode], Browsing),
    Endpoint("GET", "/v1/concept", concept, list[ConceptDetails], Naming),
    Endpoint("GET", "/v1/service", service_status, ServiceStatus),
    Endpoint("GET", "/v1/failures", failures, list[Failure]),
    Endpoint("POST", "/v1/failures/retry", retry, list[Failure], Retrying),
]
