import numpy as np
import pytest

from support.summaries import FILLER, PAPER, candidates, sentences, summarize
from texminer.agents.summarization.budget import Budget
from texminer.agents.summarization.cohesion.ties import Tie, cohesion_of
from texminer.agents.summarization.extract import Extract
from texminer.agents.summarization.selection import Ranking, select
from texminer.bus.options import Options
from texminer.text.languages import get_language

TIES = {
    Tie.NONE: [
        ("en", "This paper presents a model of dune erosion."),
        ("en", "In this laboratory study we measured overtopping."),
        ("en", "It is well known that dunes recover slowly."),
        ("en", "Dunes lose their sand during storms."),
        ("en", "Hard defences such as seawalls reflect waves."),
        ("en", "We built three groynes, and these groynes trapped sand."),
        ("en", "In addition to waves, tides move sand."),
        ("en", "The water table rose above the toe."),
        ("en", "Both short- and long-term erosion were measured."),
        ("en", "Fixed platforms reflect the waves."),
        ("en", "Thatch protects the dunes from the wind."),
        ("en", "Despite its height, the wall was overtopped."),
        ("en", "A wall that reflects waves can deepen the scour."),
        ("en", "This Agreement binds the tenant for five years."),
        ("en", "The right is set out in § 1983 of the Code."),
        ("en", "To test whether walls fail, we built a flume."),
        ("en", "Results above the limit were dropped."),
        ("es", "La cuarta parte de las playas pierde arena."),
        ("en", "Harbour master: I've a basic idea for the wall."),
        ("en", "There’s no money for a new wall."),
        ("en", "Neither party may assign its rights."),
        ("en", "It is forbidden to smoke near the tanks."),
        ("en", "See a doctor if the liquid is swallowed."),
        ("en", "Let the engine cool before removing the cap."),
        ("en", "The figure rose to 40% in March."),
        ("en", "The steel plate 20 mm thick is welded to the pile."),
        ("en", "3.5 million people live on the coast."),
        ("en", "12 March was the wettest day of the year."),
        ("es", "Desconecte la alimentación antes de abrir la tapa."),
        ("es", "ADVERTENCIA: nunca toque los bornes con las manos."),
        ("es", "La reunión es a las 10:30 en el puerto."),
        ("es", "Miles de personas protestaron ayer en Madrid."),
        ("en", "Most villages practice fishing as a trade."),
        ("en", "Sediment holds Hg(II) for many years."),
        ("en", "Spartina spp. can trap mud in the marsh."),
        ("en", "Walls fail in two ways: (a) by sliding and (b) by tilting."),
        ("en", "We take a different approach from Hudson."),
        ("en", "In 1953, surges flooded low farms."),
        ("es", "Marruecos perdió arena en el temporal."),
        ("es", "Durante la tormenta se perdió arena."),
        ("es", "Existen dos defensas: diques y espigones."),
        ("es", "En este trabajo se presenta un modelo de erosión."),
        ("es", "La playa está protegida por un dique."),
        ("ar", "تهدف هذه الدراسة إلى قياس تآكل الشاطئ."),
        ("ja", "この研究では海岸侵食を調べた。"),
    ],
    Tie.BACKWARD: [
        ("en", "This results in a steeper beach."),
        ("en", "To test this hypothesis, we built a flume."),
        ("en", "We found that they erode quickly."),
        ("en", "Another cause is the loss of sediment."),
        ("en", "However, the wall survived the storm."),
        ("en", "The samples were then dried in an oven."),
        ("en", "The harbour will reopen on Monday, she said."),
        ("en", "During the same period, divers reported a hole."),
        ("en", "We found a similar pattern on the northern beach."),
        ("en", "After that storm, the council closed the pier."),
        ("en", "Flume tests showed that it fails early."),
        ("en", "We hope they serve other ports."),
        ("en", "Few of those walls are still standing."),
        ("en", "The pier lost its deck in that storm."),
        ("en", "In a second approach, we model the bed."),
        ("en", "In this paper we take a different approach, based on energy."),
        ("en", "In each case, the berm held."),
        ("en", "On gravel beaches, the opposite trend was found."),
        ("en", "Among the exceptions are walls on rock."),
        ("en", "That approach raised the cost of the wall."),
        ("en", "Engineers rarely test such assumptions."),
        ("en", "No sand was lost in that interval."),
        ("en", "Predicting the tide in a port is much easier."),
        ("es", "La cuarta etapa consiste en reparar el dique."),
        ("en", "We expected that (iv) a higher wall would fail."),
        ("en", "In the first case, the wall held."),
        ("es", "Para el primer caso, el dique es bajo."),
        ("en", "An even steeper slope failed at once."),
        ("en", "Engineers who build rubble mounds can learn and exploit these limits."),
        ("es", "Se perdió arena en el mencionado temporal."),
        ("es", "La primera consiste en una regeneración con arena."),
        ("en", "“Nobody was hurt in the end.”"),
        ("es", "Responde a la falta de arena en la playa."),
        ("es", "Se cumplen con holgura los requisitos mencionados."),
        ("es", "Representa el transporte de arena en cada celda."),
        ("es", "Allí se observa que la playa retrocede."),
        ("es", "Durante el mismo periodo se perdió arena."),
        ("es", "Esto provoca la erosión de la playa."),
        ("es", "Para ello se construyó un canal de ensayo."),
        ("es", "Su altura es de cinco metros."),
        ("ar", "نعم، يحمي الجدار الشاطئ من الأمواج."),
        ("ar", "لذلك يجب حماية الشاطئ من الأمواج."),
        ("ja", "その結果、砂浜は後退した。"),
    ],
    Tie.BROKEN: [
        ("en", "Figure 7b compares the two profiles."),
        ("en", "The method of Sect. 2 gives the run-up."),
        ("en", "The main causes are listed below."),
        ("en", "The rest of this paper is organized in four parts."),
        ("en", "Cross-section of the northern breakwater at low tide."),
        ("en", "The data are at https://example.org/waves for all to use."),
        ("en", "Number of storms recorded by the two buoys."),
        ("es", "Siendo una duna un depósito de arena."),
        ("en", "Wave loads on piers The deck was lifted by the surge."),
        ("en", "Scour at piers However, the deck was not damaged."),
        ("en", "Deletion of tide gauges corrected."),
        ("en", "In [12], the berm is treated as rigid."),
        ("en", "6The buoy was lost in March."),
        ("en", "We built a model thatlearns the shape of a beach."),
        ("en", "The sedi- ment is carried north."),
        ("en", "The run-up grows according to (10.10) on a steep slope."),
        ("en", "The profiles can be found in Supporting Text S1."),
        ("en", "We extend the method of [12] to gravel."),
        ("en", "A simple model that is fitted to gravel beaches."),
        ("es", "Un modelo sencillo que predice el remonte del oleaje."),
        ("en", "The three causes of the failure are:."),
        ("en", "Correlation of the wave height, the period, and the tide with the run-up."),
        ("en", "Walls fail in two ways: (a) by sliding on the bed."),
        ("en", "Walls fail in other ways: (c) by scour and (d) by uplift."),
        ("en", "§2.3 describes a new kind of wall."),
        ("en", "All the walls in §2 are made of stone."),
        ("es", "Los diques mencionados en la sección de antecedentes son de piedra."),
        ("en", "The data presented above also support a higher wall."),
        ("en", "The findings above strongly suggest a higher wall."),
        ("en", "Below are the details of the wall."),
        ("en", "To test whether the size of the stones will affect the wall or not."),
        ("es", "La quinta sección presenta un estudio del dique."),
        ("en", "[4] proposes a wall of stone."),
        ("en", "Use with the General Harbour Licence."),
        ("en", "The wall is weak in one respect, i. e."),
        ("en", "The loads were taken from the national atlas.6."),
        ("es", "Un dique de piedra, un espigón y una playa artificial."),
        ("es", "Módulos que protegen la playa del oleaje."),
        ("es", "En el punto 6 se calcula el remonte."),
        ("es", "Determinación de los perfiles que mejor resisten."),
        ("es", "Zona de rompientes: franja donde las olas pierden energía."),
        ("es", "La erosión de la duna (que es muy rápida)."),
        ("es", "La Tabla 3 resume los ensayos."),
        ("es", "Comparar los perfiles medidos con los calculados."),
        ("ar", "يوضح الشكل 3 ارتفاع الأمواج."),
        ("ja", "図3に波高を示す。"),
    ],
}


@pytest.mark.parametrize(
    ("language", "sentence", "tie"), [(*case, tie) for tie, cases in TIES.items() for case in cases]
)
def test_how_a_sentence_is_tied_to_its_text(language, sentence, tie):
    assert cohesion_of(get_language(language)).tie(sentence) is tie


def chosen(texts, favourites, count, language="en"):
    """What the selection takes when a method wants these rows most, and the others in order."""
    source = candidates(" ".join(texts), language=language)
    scores = 0.01 / np.arange(1, len(source) + 1)
    scores[favourites] = 1
    extract = Extract(Budget(count, "sentences"), Options())
    select(source, Ranking(scores, str), extract)
    return sorted(quote.row for quote in extract.quotes)


LEANING = [
    *FILLER[:2],
    "The storm lowered the beach by a metre.",
    "This exposed the toe of the wall.",
]


def test_a_leaning_sentence_comes_with_the_one_before():
    assert chosen(LEANING, [3], 2) == [2, 3]


def test_a_leaning_sentence_is_passed_over_when_the_one_before_lacks_its_noun():
    assert chosen([*LEANING[:3], "This beach lost its dunes too."], [3], 2) == [2, 3]
    assert chosen([*LEANING[:3], "Such libraries are hard to build."], [3], 2) == [0, 1]


def test_a_leaning_sentence_is_passed_over_when_both_do_not_fit():
    assert chosen(LEANING, [3], 1) == [0]


@pytest.mark.parametrize(
    ("introduction", "sentence"),
    [
        ("Pilots answered a survey in May.", "The survey found many faults."),
        ("Pilots answered a survey in May.", "Repairs began a month after the survey."),
        ("The pilot came with his son in May.", "Crews said the son was hurt."),
        ("Crews ran trials on sand and on gravel.", "Scour was deep in both trials."),
        ("Harbour master A. Speaker closed the quay.", "Repairs will take a year, Speaker said."),
        ("Harbour master A. Speaker closed the quay.", "A court will hear Speaker, 50, in June."),
    ],
)
def test_what_is_taken_as_known_comes_with_the_sentence_that_brings_it_in(introduction, sentence):
    assert chosen([FILLER[0], introduction, FILLER[1], sentence], [3], 2) == [1, 3]


@pytest.mark.parametrize(
    "sentence",
    [
        "The survey of 2010 found many faults.",
        "The annual survey found many faults.",
        "The survey made in June found many faults.",
        "The sea floods low fields every spring.",
        "Divers checked both survey and repair records.",
    ],
)
def test_a_definite_noun_that_says_which_or_needs_no_saying_stands_alone(sentence):
    texts = [FILLER[0], "Pilots answered a survey in May.", FILLER[1], sentence]
    assert chosen(texts, [3], 1) == [3]


def test_a_noun_that_the_summary_has_named_is_not_brought_in_again():
    texts = ["We ran a survey of pilots.", "A survey takes weeks.", "The survey found many faults."]
    assert chosen([*texts, *FILLER[:2]], [0, 2], 2) == [0, 2]


def test_a_plural_does_not_name_the_one():
    texts = [
        "Models can help every port.",
        "Pilots built a model in May.",
        "The model can predict big surges.",
    ]
    assert chosen([*texts, *FILLER[:2]], [0, 2], 3) == [0, 1, 2]


def test_a_selection_from_what_was_never_named_is_passed_over():
    assert chosen([*FILLER[:3], "Divers soon answered the second question."], [3], 1) == [0]


def test_a_spanish_definite_subject_comes_with_its_introduction():
    texts = [
        "La oficina del puerto abre a las ocho.",
        "Los prácticos respondieron una encuesta en mayo.",
        "Las gaviotas anidan sobre el techo de la aduana.",
        "La encuesta reveló muchos fallos graves.",
    ]
    assert chosen(texts, [3], 2, "es") == [1, 3]


def test_a_sentence_that_points_at_a_figure_is_never_chosen():
    assert not any("Figure" in text for text in sentences(PAPER, sentences=15))


def test_an_abbreviation_comes_with_the_sentence_that_explains_it():
    defines = "Longshore sediment transport (LST) shapes the spit."
    assert chosen([FILLER[0], defines, FILLER[1], "Storms double the LST in winter."], [3], 2) == [
        1,
        3,
    ]


def test_an_abbreviation_that_no_quotable_sentence_explains_is_listed():
    text = (
        "# Spits\n\n## Abstract\n\nLongshore sediment transport (LST) shapes the spit.\n\n"
        "## Results\n\nStorms double the LST in winter."
    )
    assert summarize(text).abbreviations == {"LST": "Longshore sediment transport"}


def test_two_sentences_that_open_alike_on_one_subject_are_not_both_taken():
    texts = [
        "In this paper, we evaluate rock aprons for old harbour walls.",
        FILLER[0],
        "In this paper we have evaluated aprons of rock by means of forty flume tests.",
    ]
    assert chosen(texts, [0, 2], 2) == [0, 1]


def test_an_aim_that_is_restated_in_other_words_is_given_once():
    texts = [
        "This study aims to develop a method for mapping scour holes by sonar.",
        FILLER[0],
        "We developed a cheap and reliable method that maps scour holes from small boats.",
    ]
    assert chosen(texts, [0, 2], 2) == [0, 1]


def test_a_finding_in_the_words_of_the_aim_is_no_repeat():
    texts = [
        "This study asks how rock aprons change toe scour at harbour walls.",
        FILLER[0],
        "We found that wide rock aprons halve toe scour at walls.",
    ]
    assert chosen(texts, [0, 2], 2) == [0, 2]


def test_a_repeat_is_not_brought_in_for_a_sentence_that_leans_on_it():
    texts = [
        "The rock apron reduced toe scour in every storm test.",
        FILLER[0],
        "In every storm test, toe scour was clearly reduced by the rock apron.",
        "This saves money for small ports.",
    ]
    assert not {0, 2} <= set(chosen(texts, [0, 3], 3))


def test_a_reworded_repeat_is_left_out():
    texts = [
        "The rock apron reduced toe scour in every storm test.",
        FILLER[0],
        "In every storm test, toe scour was clearly reduced by the rock apron.",
    ]
    assert chosen(texts, [0, 2], 2) == [0, 1]


@pytest.mark.parametrize(
    "unfit", ["Why did the wall fail so early?", "The causes were the following:", "It failed."]
)
def test_questions_lead_ins_and_stubs_are_passed_over(unfit):
    assert chosen([*FILLER[:3], unfit], [3], 1) == [0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "The drug is safe for adults with asthma.",
            "The drug is not safe for adults with asthma.",
        ),
        ("The maximum load is 50 kg indoors.", "The maximum load is 20 kg when used indoors."),
        (
            "Adults may borrow ten books from the central library for three weeks.",
            "Children may borrow ten books from the central library for three weeks with consent.",
        ),
        ("Turn the red valve left to open the main.", "Turn the red valve right to open the main."),
    ],
)
def test_a_different_fact_in_the_same_words_is_no_repeat(one, other):
    assert chosen([one, FILLER[0], other], [0, 2], 2) == [0, 2]


@pytest.mark.parametrize(
    ("language", "dispute"),
    [
        (
            "en",
            [
                "One member proposed closing a branch on Mondays.",
                "Staff costs would fall by a tenth.",
                "The proposal was withdrawn after a debate.",
            ],
        ),
        (
            "es",
            [
                "Un vecino propone sustituir los ascensores.",
                "Todos los vecinos pagarían una derrama.",
                "Tras un debate, la propuesta se rechaza por mayoría.",
            ],
        ),
    ],
)
def test_what_is_rejected_is_quoted_only_with_its_rejection(language, dispute):
    assert chosen(dispute, [0], 2, language) == [0, 2]
    assert chosen(dispute, [2], 2, language) == [0, 2]
    assert chosen(dispute, [1], 3, language) == [0, 1, 2]
    assert chosen(dispute, [0], 1, language) == []


def test_a_reported_falsehood_is_not_quoted_as_the_authors_word():
    check = [
        "A widely shared post made two claims.",
        "Rust has eaten half of Crown Bridge.",
        "Both are false, according to city engineers.",
    ]
    assert chosen(check, [1], 3) == [0, 1, 2]
    assert chosen(check, [1], 2) == []


def test_an_entry_that_defines_its_subject_before_a_formula_gives_the_definition():
    definition = (
        "In hydraulics, the Froude number is the ratio of a flow's speed to the speed of a long "
        "wave in the same depth of water"
    )
    text = f"# Froude number\n\n{definition}:\n\n$$F = u / c$$\n\n{' '.join(FILLER)}"
    assert sentences(text, sentences=1) == [f"{definition}."]


def test_the_middle_of_a_quotation_is_not_given_as_the_authors_word():
    speech = [
        'A speaker said: "Nobody believes it.',
        "Officials stole all the money.",
        'Sack them."',
    ]
    assert chosen([FILLER[0], *speech, FILLER[1]], [2], 1) == [0]


def test_a_text_of_orders_is_not_reduced_to_its_one_statement():
    orders = [
        "Desconectar la alimentación antes de abrir la tapa.",
        "Cerrar la válvula de entrada con la llave.",
        "Limpiar el filtro con agua tibia cada semana.",
        "Comprobar el nivel de aceite cada mes.",
        "Guardar la bomba en un lugar seco.",
    ]
    text = " ".join([*orders, "El embalaje es de cartón reciclado."])
    assert orders[0] in sentences(text, words=30, language="es")


def test_sentences_that_are_the_same_once_cut_are_given_once():
    text = (
        "The wall was rebuilt after a storm [3]. However, the wall was rebuilt after a storm [4]."
    )
    assert sentences(text) == ["The wall was rebuilt after a storm."]


def test_a_lone_full_stop_makes_no_empty_sentence():
    assert all(sentences("この調査は海岸の全体を対象とした。 。 "))
