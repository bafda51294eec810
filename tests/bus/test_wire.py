import pytest
from hypothesis import given
from hypothesis import strategies as st
from pika import BasicProperties

from texminer.bus.messages import Failure, Ingest, Job
from texminer.bus.options import Options
from texminer.bus.rabbitmq import wire
from texminer.bus.rabbitmq.brokers import parse_brokers
from texminer.bus.rabbitmq.failed import Kept, as_json, as_original, read_kept
from texminer.bus.rabbitmq.ingest import identify_parcel
from texminer.bus.rabbitmq.parcel import PACKED, Parcel, received
from texminer.bus.rabbitmq.subscription import matches
from texminer.bus.rabbitmq.topology import LANES
from texminer.errors import DocumentError, UsageError

READING = LANES[0]
OPTIONS = st.builds(
    Options,
    words=st.none() | st.integers(1, 2**31 - 1),
    query=st.none() | st.text(),
    expansions=st.none() | st.lists(st.text()).map(tuple),
    method=st.just("linear"),
    weights=st.none() | st.tuples(*[st.floats(0, 9)] * 4),
    include_text=st.booleans(),
)
JOBS = st.builds(
    Job,
    goal=st.sampled_from(["summary", "tags", "receipt"]),
    store=st.booleans(),
    options=OPTIONS,
    document_id=st.none() | st.text(min_size=1),
    submitted=st.floats(1, 1e9),
)
INGESTS = st.builds(Ingest, content=st.binary(), filename=st.text(), title=st.text(), job=JOBS)
NAMES = st.sampled_from(["filename", "words", "store", "document-id", "submitted", "query", "CC"])
VALUES = st.recursive(
    st.none() | st.text() | st.binary() | st.integers(-(2**63), 2**63 - 1) | st.datetimes(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=9), inner),
    max_leaves=4,
)


def through_amqp(parcel):
    properties = BasicProperties().decode(b"".join(parcel.properties().encode()))
    return received(parcel.exchange, parcel.key, properties, parcel.body)


@given(INGESTS)
def test_an_ingest_survives_as_bytes_and_headers(ingest):
    parcel = through_amqp(wire.encode_work(ingest, awaited=False))
    assert parcel.body == ingest.content
    assert wire.decode_work(parcel, READING) == ingest
    assert identify_parcel(parcel) == (ingest.document_id(), ingest.filename)


@given(st.sampled_from(LANES), st.dictionaries(NAMES, VALUES), st.binary(), st.booleans())
def test_anything_is_read_or_refused_and_can_be_kept(lane, headers, body, packed):
    properties = BasicProperties(headers=headers, content_type=PACKED if packed else None)
    parcel = received("", lane.queue, properties, body)
    try:
        assert isinstance(wire.decode_work(parcel, lane), Ingest)
    except UsageError as error:
        assert str(error).endswith(".")
    original = read_kept(parcel).original
    assert original.body == body
    assert "CC" not in through_amqp(original).headers


@pytest.mark.parametrize("form", [as_json, as_original])
def test_a_kept_failure_gives_back_its_message(form):
    failure = Failure.of(DocumentError("No."), stage="summarization", id="7", source="a.pdf")
    original = Parcel(
        key="texminer.summarization",
        body=b"\xff",
        headers={"document-id": "7"},
        reply_to="asker",
        correlation_id=b"\xfe",
    )
    assert read_kept(through_amqp(form(Kept(failure, original)))) == Kept(failure, original)


def test_a_timestamp_in_milliseconds_does_not_outrank_later_submissions():
    stamped, later = (Parcel(key="", body=b"", timestamp=at) for at in (1_800_000_000_000, None))
    first, second = (wire.decode_work(parcel, READING).job for parcel in (stamped, later))
    assert first.submitted <= second.submitted


@pytest.mark.parametrize(
    ("pattern", "matching"),
    [
        ("#", ["coastal.en", "coastal.es", "general.en"]),
        ("coastal.*", ["coastal.en", "coastal.es"]),
        ("#.#.en", ["coastal.en", "general.en"]),
        ("coastal.es.#", ["coastal.es"]),
        ("*", []),
        ("coast*.en", []),
    ],
)
def test_patterns_match_as_in_a_topic_exchange(pattern, matching):
    keys = ["coastal.en", "coastal.es", "general.en"]
    assert [key for key in keys if matches(pattern, key)] == matching


def test_a_list_of_brokers_may_have_commas_in_its_passwords():
    first, second = parse_brokers("amqp://u:a,b@one/docs, amqps://two:99?heartbeat=7")
    assert (first.credentials.password, first.virtual_host, first.port) == ("a,b", "docs", 5672)
    assert (second.host, second.heartbeat, bool(second.ssl_options)) == ("two", 7, True)


@pytest.mark.parametrize(
    "url",
    [
        "localhost",
        "http://u:secret@host",
        "amqp://u:secret/x@host",
        "amqp://u:12/secret@host",
        "amqp://u:12#secret@host",
        "amqp://u:secret@host?heartbeat=soon",
        "amqps://u:secret@host?ssl_options={'ca_certs':'missing.pem'}",
    ],
)
def test_a_wrong_url_is_refused_without_quoting_it(url):
    with pytest.raises(UsageError) as caught:
        parse_brokers(url)
    assert "secret" not in str(caught.value)
