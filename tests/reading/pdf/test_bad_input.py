import base64
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.pdfs import Text, column, draw_pdf, make_pdf, prose, read_pages, texts
from support.protected_pdfs import protected_pdf
from texminer.agents.reading.formats import pdf
from texminer.errors import DocumentError
from texminer.text.limits import Limits

PAPER = make_pdf(["# Introduction", prose("sand"), "# Methods", prose("mud")], title="Shores")


def refusal(content, **limits):
    with pytest.raises(DocumentError) as raised:
        pdf.read(content, Limits(**limits))
    return raised.value


def test_a_scan_is_refused_with_the_remedy():
    error = refusal(draw_pdf([None, None]))
    assert error.code == "no-text-layer"
    assert "OCR" in str(error)


def test_scanned_pages_are_named_and_blank_ones_are_not():
    draft = read_pages(column(prose("sand")), None, None, [], None)
    assert texts(draft) == [prose("sand")]
    assert draft.warnings[0].startswith("Pages 2–3, 5 have no text layer")


def test_glyphs_that_name_no_letters_are_not_read_as_text():
    assert refusal(draw_pdf([column("\ue001\ue002\ue003 " * 40)])).code == "no-text-layer"


def test_an_encrypted_file_is_refused():
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"
    error = refusal(draw_pdf([column(prose("sand"))], trailer=lock))
    assert error.code == "encrypted"
    assert "password" in str(error)


@pytest.mark.parametrize("share", [0.01, 0.5, 0.8])
def test_a_cut_off_file_is_refused_as_such(share):
    error = refusal(PAPER[: int(share * len(PAPER))])
    assert error.code == "corrupt"
    assert "cut off" in str(error)


def test_a_file_that_lacks_only_its_last_bytes_is_read_with_a_warning():
    draft = pdf.read(PAPER[:-6], Limits())
    assert texts(draft) == [prose("sand"), prose("mud")]
    assert "cut off" in draft.warnings[0]


def test_too_many_words_or_pages_are_refused():
    assert refusal(PAPER, max_words=50).code == "too-large"
    assert refusal(draw_pdf([[]] * 60), max_words=50).code == "too-large"


SPACES = zlib.compress(b" " * 3_000_000)


@pytest.mark.parametrize(
    ("filters", "packed"),
    [
        (b"/FlateDecode", SPACES),
        (b"/FlateDecode/Flags 4", SPACES),
        (b"[/FlateDecode/Fl]", zlib.compress(SPACES)),
        (b"[/ASCII85Decode /FlateDecode]", base64.a85encode(SPACES, wrapcol=72) + b"~>"),
    ],
    ids=["deflated", "miscounted", "twice", "as text"],
)
def test_a_stream_that_unpacks_past_the_limit_is_refused(filters, packed):
    stream = b"99 0 obj<</Filter%s>>stream\n%s\nendstream endobj\n" % (filters, packed)
    content = PAPER + stream + b"%%EOF"
    assert refusal(content, max_unpacked_megabytes=2).code == "too-large"
    assert texts(pdf.read(content, Limits(max_unpacked_megabytes=4)))


def test_the_limit_holds_in_an_encrypted_file_that_needs_no_password():
    shown = b"BT /F 10 Tf 72 700 Td (The dune grew taller.) Tj ET"
    content = protected_pdf(zlib.compress(shown + b" " * 3_000_000))
    assert texts(pdf.read(content, Limits(max_unpacked_megabytes=4))) == ["The dune grew taller."]
    assert refusal(content, max_unpacked_megabytes=2).code == "too-large"


def test_threads_get_the_same_result():
    with ThreadPoolExecutor(4) as pool:
        drafts = list(pool.map(pdf.read, [PAPER] * 24, [Limits()] * 24))
    assert drafts == [pdf.read(PAPER, Limits())] * 24


def assert_sound_or_refused(content):
    try:
        draft = pdf.read(content, Limits())
    except DocumentError as error:
        assert error.code in ("corrupt", "no-text-layer", "encrypted")
        return
    for block in draft.blocks:
        assert block.text.encode() or block.role
        assert block.page >= 1
        assert list(block.page_turns) == sorted(block.page_turns)
        assert all(0 <= turn <= len(block.text) for turn in block.page_turns)


@given(st.lists(st.tuples(st.integers(0, len(PAPER) - 1), st.binary(max_size=4)), max_size=8))
@settings(max_examples=100)
def test_any_damage_gives_a_draft_or_a_named_error(edits):
    content = bytearray(PAPER)
    for position, replacement in edits:
        content[position : position + len(replacement)] = replacement
    assert_sound_or_refused(bytes(content))


WORDS = ["Abstract", "Abstract:", "References", "Figure 1.", "•", "1", "2.1", "a", "sedi-", "="]
WORDS += ["Keywords:", "A. Author, B. Author", "سلام", "\u064b", "海岸", "´", " ", prose("sand", 1)]
ANY_TEXT = st.builds(
    Text,
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join),
    x=st.sampled_from([-900, 40, 72, 90, 320]),
    y=st.integers(0, 30).map(lambda row: 60 + 6 * row),
    size=st.sampled_from([0, 7, 10, 10, 16]),
    face=st.sampled_from(["Helvetica", "Helvetica-Bold", "Courier"]),
    turned=st.sampled_from([False, False, False, True]),
)


@given(st.lists(st.lists(ANY_TEXT, max_size=12), min_size=1, max_size=3))
@settings(max_examples=100)
def test_any_layout_gives_a_draft_or_a_named_error(pages):
    assert_sound_or_refused(draw_pdf(pages))
