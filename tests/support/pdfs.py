"""Small PDFs, built line by line so that a test decides where every line stands."""

import textwrap
from dataclasses import dataclass

from texminer.agents.reading.formats import pdf
from texminer.text.limits import Limits
from texminer.text.structure import Kind

WIDTH, HEIGHT = 612, 792
_FACES = ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Courier")
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
1 begincodespacerange <0000> <FFFF> endcodespacerange
{count} beginbfchar {pairs} endbfchar endcmap end end"""


@dataclass(frozen=True)
class Text:
    """Glyphs drawn left to right from `x`, on a baseline `y` points below the page's top."""

    text: str
    x: float = 72
    y: float = 72
    size: float = 10
    face: str = "Helvetica"
    turned: bool = False
    """Runs up the page."""
    vertical: bool = False
    """Upright glyphs, each under the last."""


def column(text, *, x=72, y=100, characters=90, size=10, indent=0, **style):
    """A paragraph's lines. It is wrapped at `characters`, and wherever it has a line end."""
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, characters)]
    return [
        Text(line, x + indent * (row == 0), y + row * size * 1.2, size, **style)
        for row, line in enumerate(lines)
    ]


def make_pdf(paragraphs, *, title=""):
    """One column over as many pages as it takes. "# " starts a heading."""
    pages = [[Text(title, size=20, face="Helvetica-Bold")] if title else []]
    y = 110
    for paragraph in paragraphs:
        style = {"size": 13, "face": "Helvetica-Bold"} if paragraph.startswith("# ") else {}
        if column(paragraph, y=y)[-1].y > HEIGHT - 72:
            pages.append([])
            y = 110
        pages[-1] += column(paragraph.removeprefix("# "), y=y, **style)
        y = pages[-1][-1].y + 24
    return draw_pdf(pages)


def draw_pdf(pages, *, rotate=0, info=None, trailer="", ligatures=None):
    """Each page is a list of `Text`, drawn in that order. `None` is a scanned page.
    `ligatures` are glyphs of double width, with the letters that the font names for them."""
    ligatures = ligatures or {}
    glyphs = sorted({glyph for page in pages for text in page or () for glyph in text.text})
    codes = {glyph: f"{code:04X}" for code, glyph in enumerate(glyphs, ord("A"))}
    pairs = " ".join(
        f"<{codes[g]}> <{ligatures.get(g, g).encode('utf-16-be').hex()}>" for g in glyphs
    )
    widths = "".join(f"{int(codes[glyph], 16)}[1200]" for glyph in ligatures)
    fonts = "".join(
        f"/{face} <</Type/Font/Subtype/Type1/BaseFont/{face}/Encoding/WinAnsiEncoding>>"
        for face in _FACES
    )
    # pdfium ignores a lone glyph with no ink, so those of vertical text borrow Courier's shapes.
    fonts += (
        "/Lone <</Type/Font/Subtype/Type1/BaseFont/Courier/ToUnicode 3 0 R>>"
        "/Any <</Type/Font/Subtype/Type0/BaseFont/Any/Encoding/Identity-H/ToUnicode 3 0 R"
        f"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Any/DW 600/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]>>"
    )
    kids = " ".join(f"{5 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/Resources<</Font<<{fonts}>>>>>>",
        _stream(_TO_UNICODE.format(count=len(glyphs), pairs=pairs)),
        "<<" + "".join(f"/{key}({value})" for key, value in (info or {}).items()) + ">>",
    ]
    scan = f"q {WIDTH} 0 0 {HEIGHT} 0 0 cm BI /W 1/H 1/BPC 8/CS/G ID x EI Q"
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Rotate {rotate}"
            f"/Contents {len(objects) + 2} 0 R>>",
            _stream(scan if page is None else "\n".join(_drawn(text, codes) for text in page)),
        ]
    body, offsets = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return (
        f"{body}xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{offsets}trailer\n"
        f"<</Size {len(objects) + 1}/Root 1 0 R/Info 4 0 R{trailer}>>\n"
        f"startxref\n{len(body)}\n%%EOF\n"
    ).encode("ascii")


def _stream(content):
    return f"<</Length {len(content)}>>\nstream\n{content}\nendstream"


def _drawn(text, codes):
    if text.vertical:
        shown = "".join(f"<{codes[glyph][2:]}> Tj 0 -{text.size} Td " for glyph in text.text)
        return f"BT /Lone {text.size} Tf {text.x} {HEIGHT - text.y} Td {shown} ET"
    try:
        face, shown = text.face, text.text.encode("cp1252").hex()
    except UnicodeEncodeError:
        face, shown = "Any", "".join(codes[glyph] for glyph in text.text)
    matrix = "0 1 -1 0" if text.turned else "1 0 0 1"
    return f"BT /{face} {text.size} Tf {matrix} {text.x} {HEIGHT - text.y} Tm <{shown}> Tj ET"


def read_pages(*pages, **options):
    """The draft that these pages give."""
    return pdf.read(draw_pdf(pages, **options), Limits())


def texts(draft, kind=Kind.PROSE):
    return [block.text for block in draft.blocks if block.kind == kind]


def prose(topic, sentences=3):
    """A paragraph that no other topic's equals."""
    forms = (
        "The {} along this shore was surveyed in every season of the year by a small boat.",
        "Storms moved more of the {} than the ordinary tides did over the same long period.",
        "Later work should follow the {} further out to sea, where the water is much deeper.",
    )
    return " ".join(forms[number % 3].format(topic) for number in range(sentences))
