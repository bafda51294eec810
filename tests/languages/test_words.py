import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from texminer.errors import DocumentError
from texminer.text.languages import get_language, memo
from texminer.text.languages.japanese import morphemes
from texminer.text.tokens import tokenize


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("en", "CO2, CO₂ and 3D models", "CO2 CO₂ and 3D models"),
        ("en", "1,250.5 m of sea-level rise.¹² Then", "1,250.5 m of sea level rise Then"),
        ("en", "ero\u00adsion of snake_case ✔\ufe0f", "ero\u00adsion of snake case"),
        ("es", "¿Erosión en Coruña?", "Erosión en Coruña"),
        ("ar", "البحر،الشاطئ؛ الرمل؟", "البحر الشاطئ الرمل"),
        ("ar", "كَتَبَ الْبَاحِثُ", "كَتَبَ الْبَاحِثُ"),
        ("ja", "海岸侵食を「調査」した。", "海岸 侵食 を 調査 し た"),
        ("hi", "समुद्र बढ़ रहा है।", "समुद्र बढ़ रहा है"),
        ("zh", "海岸CO2侵蚀。", "海 岸 CO2 侵 蚀"),
    ],
)
def test_words(code, text, words):
    assert get_language(code).split_words(text)[0] == words.split()


@given(st.sampled_from(["en", "es", "ar", "ja", "zh"]), st.text())
def test_any_text_gives_words_that_lie_at_their_offsets(code, text):
    language = get_language(code)
    tokens = tokenize(text, language)
    words = tokens.words(0, len(tokens))
    assert [text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True)] == words
    assert (tokens.start[1:] >= tokens.end[:-1]).all()
    assert len(language.parts_of_speech(words)) == len(words)
    assert all(isinstance(language.lemma(word), str) for word in words)


def test_a_slash_ends_a_phrase():
    assert not tokenize("sand/beach", get_language("en")).joined.any()


def test_tokens_share_terms_and_know_where_phrases_break():
    tokens = tokenize("The dunes, a 3.5 m Dune\nfell", get_language("en"))
    assert " ".join(tokens.terms[term] for term in tokens.term) == "the dune a 3.5 m dune fell"
    assert tokens.is_stop.tolist() == [True, False, True, False, False, False, False]
    assert tokens.joined.tolist() == [False, True, False, True, True, True, False]


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("en", "EROSION", "erosion"),
        ("en", "CO₂", "co2"),
        ("en", "ﬂow", "flows"),
        ("en", "ero\u00adsion", "erosion"),
        ("es", "INVESTIGACION", "investigación"),
        ("ar", "الشَّوَاطِئِ", "الشـــواطئ"),
        ("ar", "إدارة", "والادارة"),
        ("ja", "サーバ", "ｻｰﾊﾞｰ"),
        ("fr", "plages", "Plage"),
        ("uk", "узбережжя", "узбережжям"),
    ],
)
def test_ways_of_writing_a_word_share_a_stem(code, one, other):
    assert len(set(get_language(code).stems([one, other]))) == 1


@pytest.mark.parametrize(
    ("code", "function_words", "content_words"),
    [
        ("en", "The of HOWEVER", "research system used"),
        ("es", "El según SEGUN", "trabajo sistema estado"),
        ("ar", "فِي وفي عليها إلى", "بحث فهم وكيل"),
        ("ja", "の これ ます", "研究 海岸"),
        ("fr", "Le dans", "plage recherche"),
    ],
)
def test_only_function_words_are_stop_words(code, function_words, content_words):
    language = get_language(code)
    assert all(map(language.is_stop_word, function_words.split()))
    assert not any(map(language.is_stop_word, content_words.split()))


@pytest.mark.parametrize(
    ("code", "text", "count"),
    [("en", "sea-level rise, 3 m", 4), ("ja", "海岸を調査した。", 5), ("zh", "海岸侵蚀。", 4)],
)
def test_word_counts(code, text, count):
    assert get_language(code).count_words(text) == count


@pytest.mark.parametrize("unit", ["海岸を調査した。", "海岸の", "ﷺ"])
def test_japanese_past_the_analysers_limit_is_read_to_its_end(unit):
    text = unit * (50_000 // len(unit.encode()) + 1)
    assert "".join(get_language("ja").split_words(text)[0]) == text.replace("。", "")


def test_japanese_without_its_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "sudachipy", None)
    morphemes._dictionary.cache_clear()
    assert get_language("ja").section_role("はじめに") == "introduction"
    with pytest.raises(DocumentError, match=r"texminer\[ja\]") as raised:
        get_language("ja").split_words("海岸")
    assert raised.value.code == "missing-extra"


@pytest.mark.parametrize(("code", "text"), [("en", "Eroding dunes "), ("ja", "海岸を調査した。")])
def test_threads_get_the_same_terms(code, text):
    def terms(copies):
        return tokenize(text * copies, get_language(code)).terms

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(terms, range(1, 30))) == [terms(1)] * 29


def test_a_full_memo_starts_afresh(monkeypatch):
    monkeypatch.setattr(memo, "_CAPACITY", 2)
    lengths = memo.WordMemo(len)
    assert [lengths[word] for word in ("a", "bb", "ccc", "a")] == [1, 2, 3, 1]
    assert len(lengths) == 2


@pytest.mark.parametrize(
    ("code", "common", "rare"),
    [
        ("en", "Water", "groyne"),
        ("es", "Día", "espigón"),
        ("ar", "الماء", "الكثبان"),
        ("ja", "水", "侵食"),
    ],
)
def test_general_frequency(code, common, rare):
    zipf = get_language(code).general_frequency
    assert 8 > zipf(common) > zipf(rare) > zipf("qzxqzx") == 0
