import pytest

from texminer.text.languages import PartOfSpeech, get_language

SAME = {
    "en": """beach/Beaches estuary/estuaries wave/waves analysis/analyses base/bases lens/lenses
        virus/viruses bias/biases gas/gases cache/caches process/processes tomato/tomatoes
        leaf/leaves vortex/vortices matrix/matrices formula/formulae retina/retinae thymus/thymi
        glomerulus/glomeruli cerebellum/cerebella spermatogonium/spermatogonia testis/testes
        conceptus/conceptuses spectrum/spectra groyne/groynes tsunami/tsunamis cause/causes
        hypothesis/hypotheses shoe/shoes movie/movies house/houses fisherman/fishermen""",
    "es": """playa/Playas erosión/erosiones mar/mares base/bases luz/luces país/países mes/meses
        interés/intereses dique/diques red/redes costero/costeras arenoso/arenosa índice/índices
        régimen/regímenes espigón/espigones arrecife/arrecifes ley/leyes""",
    "ar": """شاطئ/الشاطئ شاطئ/والشواطئ شاطئ/بشاطئ شاطئ/للشاطئ موجة/الموجات وزارة/بالوزارة
        مهندس/المهندسون مهندس/للمهندسين التهاب/الالتهاب التهاب/والتهاب ساحلي/الساحلية بحر/الْبَحْرِ
        منطقة/منطقتها تكوين/التكوينات بيئة/البيئة كثافة/وكثافة لغة/اللغة لغة/للغة""",
    "ja": "示す/示し サーバ/サーバー",
}
DIFFERENT = {
    "en": "moor/mooring new/news specie/species silica/silicon mini/minus mean/means",
    "es": "costa/costo puerto/puerta marea/mareo física/físico año/ano",
    "ar": "وزارة/زار ولاية/آية بحر/حر قانون/قان كتاب/تاب",
}


def pairs(table):
    return [(code, *pair.split("/")) for code, text in table.items() for pair in text.split()]


@pytest.mark.parametrize(("code", "label", "mention"), pairs(SAME))
def test_a_label_and_its_inflected_mention_agree(code, label, mention):
    assert get_language(code).lemma(label) == get_language(code).lemma(mention)


@pytest.mark.parametrize(("code", "one", "other"), pairs(DIFFERENT))
def test_different_words_stay_apart(code, one, other):
    assert get_language(code).lemma(one) != get_language(code).lemma(other)


@pytest.mark.parametrize(
    ("code", "tag", "examples"),
    [
        ("en", "VERB", "Eroding/erode stopped/stop studied/study took/take was/be"),
        ("en", "ADJ", "larger/large biggest/big sandier/sandy better/good"),
        ("en", "PROPN", "Deltas/delta"),
        ("es", "VERB", "muestran/mostrar obtuvieron/obtener analizó/analizar medirse/medir"),
        ("es", "VERB", "sigue/seguir reduzca/reducir incluye/incluir fue/ser descrito/describir"),
        ("es", "ADJ", "públicas/público eficaces/eficaz"),
        ("ar", "NOUN", "والموجات/موجة بسواحلها/ساحل"),
        ("ar", "VERB", "يكتبون/كتب وكتبت/كتب"),
        ("ja", "VERB", "示し/示す 調べ/調べる"),
    ],
)
def test_candidates_hold_the_dictionary_form(code, tag, examples):
    language = get_language(code)
    for word, lemma in (example.split("/") for example in examples.split()):
        candidates = language.lemmas(word, PartOfSpeech(tag))
        assert candidates[0] == language.fold(word)
        assert language.fold(lemma) in candidates
