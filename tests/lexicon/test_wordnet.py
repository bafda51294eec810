import pytest

from texminer.knowledge.lexicon import LEXICON_LANGUAGES, get_wordnet
from texminer.knowledge.lexicon.lesk import lesk_scores
from texminer.knowledge.lexicon.passages import Candidates, Passage
from texminer.knowledge.lexicon.senses import choose_senses
from texminer.text.languages import PartOfSpeech, get_language

ENGLISH = get_language("en")


def first_noun(word):
    return get_wordnet().senses(word, ENGLISH, PartOfSpeech.NOUN)[0]


def test_numbers_and_keys_are_princetons():
    wordnet, bank = get_wordnet(), first_noun("banks")
    assert len(wordnet) == 117_659
    assert wordnet.name(bank.synset) == "09213565-n"
    assert wordnet.words(ENGLISH).key(bank) == "bank%1:17:01::"


def test_synonyms_cross_languages():
    wordnet, synset = get_wordnet(), first_noun("breakwater").synset
    assert "groyne" in wordnet.lemmas(synset, ENGLISH)
    assert "防波堤" in wordnet.lemmas(synset, get_language("ja"))
    assert wordnet.lemmas(synset, get_language("fr")) == []


def test_ancestors_run_from_the_nearest_to_the_root():
    wordnet, synset = get_wordnet(), first_noun("breakwater").synset
    nearest, *_, root = (wordnet.lemmas(above, ENGLISH) for above in wordnet.ancestors(synset))
    assert (nearest, root) == (["barrier"], ["entity"])


@pytest.mark.parametrize("text", ["", " ", "qzxv", "\U0010ffff"])
def test_unknown_words_have_no_senses(text):
    assert get_wordnet().senses(text, ENGLISH) == []


@pytest.mark.parametrize("code", LEXICON_LANGUAGES)
def test_words_are_in_the_order_that_todays_folding_gives(code):
    language = get_language(code)
    folded = list(map(language.fold, get_wordnet().words(language).table.lemmas))
    assert folded == sorted(folded), "run training.lexicon again"


def test_lesk_equals_the_papers_sums():
    wordnet = get_wordnet()
    passage = Passage([["pine", "cone"], ["quay"]], ENGLISH)
    targets = list(passage.targets())
    candidates = Candidates(targets)

    def shared(one, other):
        return len(set(wordnet.glosses.bags[one]) & set(wordnet.glosses.bags[other]))

    def neighbours(synset):
        above, related = wordnet.synsets.hypernyms, wordnet.synsets.related
        return above[synset] + above.reversed[synset] + related[synset]

    def score(one, other):
        around = [shared(a, b) for a in neighbours(one) for b in neighbours(other)]
        return shared(one, other) + sum(around) / max(len(around), 1)

    pine, cone, _ = targets
    expected = [
        sum(score(own.synset, other.synset) for other in cone.senses) for own in pine.senses
    ]
    scores = lesk_scores(passage, candidates)
    assert scores[: len(expected)] == pytest.approx(expected, abs=0.001)
    assert scores[-1] == 0
    assert choose_senses(passage, targets, lesk_scores)[0] == pine.senses[0]
