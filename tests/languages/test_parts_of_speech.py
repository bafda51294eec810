import pytest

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
