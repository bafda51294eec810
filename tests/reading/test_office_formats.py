from support.reading import (
    FIRST,
    SECOND,
    body,
    docx,
    epub,
    odt,
    outline,
    read,
    rows,
    word_paragraph,
)
from texminer.text.structure import Kind


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def test_word_styles_are_known_by_name_and_lineage():
    styles = (
        '<w:style w:styleId="Ttulo2"><w:name w:val="heading 2"/></w:style>'
        '<w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Ttulo2"/></w:style>'
        '<w:style w:styleId="Loop"><w:name w:val="Loop"/><w:basedOn w:val="Loop"/></w:style>'
    )
    content = word_paragraph(FIRST, "Loop") + word_paragraph("What next?", "Mine")
    document = read(docx(content + word_paragraph(SECOND), styles=styles))
    assert (outline(document), body(document)) == ([(1, "What next?", "body")], [FIRST, SECOND])


def test_word_gives_the_text_that_a_reader_sees():
    raised = '<w:vertAlign w:val="superscript"/>'
    content = (
        f"<w:p>{run('It moved ')}<w:del>{run('no sand')}</w:del><w:ins>{run('10')}</w:ins>"
        f"{run('3', raised)}{run(' secret', '<w:vanish/>')}"
        "<w:r><w:instrText>REF x</w:instrText></w:r>"
        f"<w:txbxContent>{word_paragraph('A box stands here.')}</w:txbxContent>"
        f"<mc:Fallback>{word_paragraph('A box stands here.')}</mc:Fallback>"
        f"{run(' tonnes.')}{run('4,5', raised)}</w:p>"
    )
    assert read(docx(content)).text == "It moved 10³ tonnes.[4,5]\n\nA box stands here."


def test_word_tables_lists_and_footnotes():
    cells = "".join(f"<w:tc>{word_paragraph(text)}</w:tc>" for text in ("North", "It is deep."))
    item = f'<w:p><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr>{run("Check it")}</w:p>'
    note = f"<w:footnote>{word_paragraph(SECOND)}</w:footnote>"
    document = read(
        docx(f"{word_paragraph(FIRST)}<w:tbl><w:tr>{cells}</w:tr></w:tbl>{item}", footnotes=note)
    )
    assert rows(document, Kind.TABLE) == ["North | It is deep."]
    assert rows(document, Kind.FOOTNOTE) == [SECOND]
    assert body(document) == [FIRST, "Check it"]


def test_a_table_that_lays_out_the_page_holds_prose():
    cell = f"<w:tc>{word_paragraph(FIRST) * 12}</w:tc>"
    assert body(read(docx(f"<w:tbl><w:tr>{cell}</w:tr></w:tbl>"))) == [FIRST] * 12


def test_opendocument():
    mark = "<text:note-citation>1</text:note-citation>"
    note = f"<text:note>{mark}<text:p>{SECOND}</text:p></text:note>"
    remark = "<office:annotation><text:p>Is this so?</text:p></office:annotation>"
    item = "<text:list><text:list-item><text:p>Check it</text:p></text:list-item></text:list>"
    document = read(odt(f"<text:p>Sand<text:s/>moves{note} every{remark} day.</text:p>{item}"))
    assert body(document) == ["Sand moves every day.", "Check it"]
    assert rows(document, Kind.FOOTNOTE) == [SECOND]


def test_epub_follows_its_spine_and_forgives_loose_pages():
    assert body(read(epub(f"<p>{FIRST}<br>", f"<p>{SECOND}&nbsp;</p>"))) == [FIRST, SECOND]
