"""What the retrieval agent passes on for an answer or a description."""

import pytest

from support.libraries import named
from texminer import UsageError
from texminer.agents.retrieval import passages
from texminer.app.wiring import build_agent
from texminer.bus.queries import AnyQuery, Ask, Describe, Summarize
from texminer.text.columns import from_json, to_json


def passages_for(miner, query):
    agent = build_agent("retrieval", miner.settings)
    [message] = agent.handle(from_json(to_json(query), AnyQuery))
    agent.close()
    return message


def ids(message):
    return [document.id for document in message.documents]


def test_a_question_takes_its_options_and_the_documents_that_bear_on_it(filled):
    message = passages_for(filled, Ask(question="What do groins do?", method="expansion", words=9))
    assert ids(message) == ["groynes"]
    assert (message.options.query, message.options.words) == ("What do groins do?", 9)


def test_a_question_that_nothing_answers_takes_no_documents(filled):
    assert ids(passages_for(filled, Ask(question="Who composed the opera?"))) == []


def test_expansions_find_documents_unless_they_are_struck_out(filled):
    filled.add(named(car="The automobile was parked by the quay."))
    assert ids(passages_for(filled, Ask(question="Where is the car?"))) == ["car"]
    assert ids(passages_for(filled, Ask(question="Where is the car?", expansions=()))) == []
    assert ids(passages_for(filled, Ask(question="car", expansions=("yeast",)))) == ["bread"]


def test_excerpts_are_the_matching_sentences_and_their_neighbours(miner):
    filler = "The tide came in again. " * 20
    miner.add(named(long=f"{filler}A pearl is a gem. {filler}"))
    message = passages_for(miner, Describe(term="pearl"))
    assert (message.term, message.excerpts) == ("pearl", ((19, 20, 21, 22),))


def test_a_term_is_described_only_from_documents_that_have_it_whole(filled):
    assert ids(passages_for(filled, Describe(term="timber roofs"))) == ["roof"]
    assert ids(passages_for(filled, Describe(term="groin"))) == ["groynes"]
    assert ids(passages_for(filled, Describe(term="?"))) == []


def test_the_documents_are_bounded_but_the_best_is_always_taken(filled, monkeypatch):
    assert len(ids(passages_for(filled, Ask(question="oak and timber")))) == 2
    monkeypatch.setattr(passages, "MOST_TOKENS", 5)
    assert len(ids(passages_for(filled, Ask(question="oak and timber")))) == 1
    with pytest.raises(UsageError, match="Choose fewer"):
        passages_for(filled, Summarize(ids=("roof", "bread")))


def test_chosen_documents_are_summarized_whole(filled):
    message = passages_for(filled, Summarize(ids=("roof", "bread", "roof")))
    assert (ids(message), message.excerpts) == (["roof", "bread"], None)
