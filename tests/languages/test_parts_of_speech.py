import pytest

from texminer.text.columns import ints
from texminer.text.languages import get_language


@pytest.mark.parametrize(
    ("code", "sentence", "tags"),
    [
        ("en", "We measure the flow in shallow channels", "PRON VERB DET NOUN ADP ADJ NOUN"),
        (
            "en",
            "Rivers can flow quickly , and this measure fails",
            "NOUN AUX VERB ADV PUNCT CCONJ DET NOUN VERB",
        ),
        ("en", "The blorfic snarbulations were glimmerized", "DET ADJ NOUN AUX VERB"),
        ("es", "La erosión costera afecta a las playas", "DET NOUN ADJ VERB ADP DET NOUN"),
        ("ar", "يدرس الباحثون التآكل في المناطق الساحلية", "VERB NOUN NOUN ADP NOUN ADJ"),
        ("ja", "高い 波 が 海岸 を 侵食 し た 。", "ADJ NOUN ADP NOUN ADP VERB AUX AUX PUNCT"),
        ("fr", "les 3 plages", "X NUM NOUN"),
        ("en", "", ""),
    ],
)
def test_tags(code, sentence, tags):
    assert get_language(code).parts_of_speech(sentence.split()) == tags.split()


@pytest.mark.parametrize(
    ("code", "sentence"),
    [("en", "We measure the flow"), ("ja", "波 を 調査 する"), ("fr", "les 3 belles plages")],
)
def test_chosen_words_get_the_tags_they_have_in_their_sentence(code, sentence):
    language, words = get_language(code), sentence.split()
    tags = language.parts_of_speech(words)
    assert language.parts_of_speech_at(words, ints([3, 1])) == [tags[3], tags[1]]
