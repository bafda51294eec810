import http.client
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error

import texminer
from support.cli import run
from support.places import ENGLISH_REPORT, SPANISH_REPORT
from support.web import serving
from texminer.text.columns import to_json

TOKEN = "a-token-for-this-test"
REPORT = ENGLISH_REPORT.read_bytes()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    library = tmp_path_factory.mktemp("web") / "library.db"
    with (
        serving(library=library, max_megabytes=1, jobs=2) as address,
        httpx.Client(base_url=address, timeout=90, trust_env=False) as client,
    ):
        yield client


def test_a_body_a_form_and_json_give_the_summary_of_the_python_api(client):
    wanted = to_json(texminer.summarize(texminer.Input("a.md", REPORT), words=60))
    bodies = [
        {"content": REPORT},
        {"files": {"file": ("a.md", REPORT)}},
        {"json": {"text": REPORT.decode()}},
    ]
    for body in bodies:
        assert client.post("/v1/summarize?words=60&filename=a.md", **body).content == wanted


def test_a_draft_is_summarized_without_a_second_upload_until_it_gives_way(client, monkeypatch):
    monkeypatch.setattr("texminer.app.web.drafts._MOST_DRAFTS", 2)
    first, second = (client.post("/v1/drafts", content=REPORT).json()["key"] for _ in range(2))
    whole = client.post("/v1/summarize?words=60", content=REPORT).json()
    assert client.get(f"/v1/drafts/{first}?words=60").json() == whole
    client.post("/v1/drafts", content=b"Sand moves.").raise_for_status()
    assert [client.get(f"/v1/drafts/{key}").status_code for key in (first, second)] == [200, 404]


def test_nothing_is_stored_until_it_is_added(client):
    text = b"Dredgers deepened the zebra channel last spring."
    client.post("/v1/summarize", content=text).raise_for_status()
    assert client.get("/v1/search?query=zebra").json() == []
    assert client.post("/v1/documents?id=a/b", content=text).json()[0]["outcome"] == "added"
    assert [hit["id"] for hit in client.get("/v1/search?query=zebra").json()] == ["a/b"]
    assert client.get("/v1/documents/a%2Fb").json()["text"] == text.decode()
    client.delete("/v1/documents/a%2Fb").raise_for_status()
    assert client.get("/v1/documents/a%2Fb").status_code == 404


@pytest.mark.parametrize(
    ("call", "content", "status", "error"),
    [
        ("POST /v1/summarize", b"", 422, "empty"),
        ("POST /v1/summarize", b"\x89PNG\r\n\x1a\n" + bytes(99), 415, "unsupported-format"),
        ("POST /v1/summarize?words=0", b"Sand moves.", 400, "bad-request"),
        ("POST /v1/summarize?path=a.pdf", b"Sand moves.", 400, "bad-request"),
        (f"POST /v1/summarize?ontology={ENGLISH_REPORT}", b"Sand moves.", 400, "unknown-ontology"),
        ("POST /v1/tag", b'{"text": "Sand."}\n{"text": "Tide."}', 400, "bad-request"),
        ("GET /v1/search", None, 400, "bad-request"),
        ("GET /v1/service", None, 404, "no-broker"),
        ("GET /v1/summarize", None, 405, "no-endpoint"),
    ],
)
def test_a_fault_is_a_problem_with_its_status(client, call, content, status, error):
    response = client.request(*call.split(" ", 1), content=content)
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.status_code, response.json()["error"]) == (status, error)


def test_a_form_field_is_refused_but_not_a_file_that_curl_calls_a_form(client):
    as_form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post("/v1/summarize", data={"text": "Sand moves."}).status_code == 400
    assert client.post("/v1/summarize", content=REPORT, headers=as_form).status_code == 200


@pytest.mark.parametrize(
    ("header", "sent"),
    [
        (("Content-Length", "9000000000"), b""),
        (("Transfer-Encoding", "chunked"), b"%x\r\n%s\r\n" % (1_000_001, b"a" * 1_000_001)),
    ],
    ids=["declared", "streamed"],
)
def test_a_large_upload_is_refused_before_it_ends(client, header, sent):
    connection = http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=90)
    connection.putrequest("POST", "/v1/summarize")
    connection.putheader(*header)
    connection.endheaders(sent)
    assert connection.getresponse().status == 413


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_site_cannot_call(client, headers):
    assert client.get("/v1/documents", headers=headers).status_code == 403


def test_a_token_guards_the_api(tmp_path):
    with serving(TOKEN, library=tmp_path / "library.db") as address:
        statuses = [
            httpx.get(f"{address}/v1/documents", headers=headers, trust_env=False).status_code
            for headers in (
                {},
                {"Authorization": "Bearer no"},
                {"Authorization": f"Bearer {TOKEN}"},
            )
        ]
    assert statuses == [401, 401, 200]


def test_it_will_not_listen_beyond_loopback_without_a_token():
    outcome = run("serve", "--host", "0.0.0.0", "--port", "0")
    assert (outcome.status, "TEXMINER_TOKEN" in outcome.err) == (2, True)


def test_twenty_clients_at_once_each_get_their_own_answer(client):
    calls = [
        (report, words)
        for report in (ENGLISH_REPORT, SPANISH_REPORT)
        for words in range(40, 140, 10)
    ]

    def ask(call):
        report, words = call
        return client.post(f"/v1/summarize?words={words}", content=report.read_bytes()).json()[
            "text"
        ]

    with ThreadPoolExecutor(len(calls)) as clients:
        answers = list(clients.map(ask, calls))
    assert answers == [texminer.summarize(report, words=words).text for report, words in calls]


def test_the_server_outlives_its_readers(client):
    before = client.post("/v1/summarize", content=REPORT).json()
    readers = [
        child for child in psutil.Process().children() if "isolation" in " ".join(child.cmdline())
    ]
    assert readers
    for reader in readers:
        reader.kill()
    psutil.wait_procs(readers)
    assert client.post("/v1/summarize", content=REPORT).json() == before


@pytest.mark.parametrize("call", ["ask?question", "describe?term", "search?query", "expand?query"])
def test_a_question_with_no_words_is_no_server_error(client, call):
    client.post("/v1/examples").raise_for_status()
    for text in ("", "%20", "%3F", "%00"):
        assert client.get(f"/v1/{call}={text}").status_code in (200, 400)


def test_no_generated_request_causes_a_server_error(client):
    client.post("/v1/examples").raise_for_status()
    description = schemathesis.openapi.from_url(f"{client.base_url}/openapi.json")

    @given(description.as_strategy())
    @settings(max_examples=120, suppress_health_check=list(HealthCheck))
    def call(case):
        case.call_and_validate(checks=[not_a_server_error])

    call()
