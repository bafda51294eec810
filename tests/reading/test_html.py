from support.reading import FIRST, SECOND, THIRD, TITLE, body, outline, read, rows
from texminer.text.structure import Kind, Metadata

NOISE = "Subscribe to our newsletter to hear of every offer that we make."


def test_only_the_article_is_read():
    document = read(
        f"<html><head><title>{TITLE} | Site</title><script>a = 'No text.';</script></head>"
        f'<body class="sidebar"><nav><p>{NOISE}</p></nav><div class="cookies">{NOISE}</div>'
        f'<form><h1>{TITLE}</h1><p>{FIRST}</p><ul><li><a href="/">Go back home.</a></li></ul>'
        f'<p hidden>{NOISE}</p><section id="related-work"><h2>Aprons'
        '<a class="headerlink">¶</a></h2>'
        f"<p>{SECOND}</p></section>{f'<p>{THIRD}</p>' * 5}</form>"
        f'<div id="comments">{f"<p>{NOISE}</p>" * 20}</div><footer>{NOISE}</footer></body></html>'
    )
    assert (document.title, outline(document)) == (TITLE, [(1, "Aprons", "body")])
    assert body(document) == [FIRST, SECOND, *[THIRD] * 5]


def test_two_line_breaks_make_a_paragraph():
    document = read("No stop ends this one<br><br>But this<br>is one sentence.<br>\n<br>Last")
    assert document.text == "No stop ends this one\n\nBut this is one sentence.\n\nLast"


def test_blocks_and_inline_elements():
    document = read(
        '<p>It moves 10<sup>-3</sup> m of CO<sub>2</sub>.<sup><a href="#r">7</a></sup> So '
        "<math><msup><mi>x</mi><mn>2</mn></msup><annotation>x^{2}</annotation></math> grows.</p>"
        "<table><caption>Depths</caption><tr><th>Site<th>Depth<tr><td><p>North</p><td>3</table>"
        "<pre>a\n  b</pre>"
    )
    assert body(document) == ["It moves 10⁻³ m of CO2.[7]", "So x^2 grows."]
    assert rows(document, Kind.TABLE) == ["Site | Depth", "North | 3"]
    assert (rows(document, Kind.CAPTION), rows(document, Kind.CODE)) == (["Depths"], ["a\n  b"])


def test_scholarly_metadata():
    fields = {"title": TITLE, "author": "Author, A.", "date": "2020/05/02", "doi": "doi:10.1234/a"}
    tags = "".join(
        f'<meta name="citation_{name}" content="{text}">' for name, text in fields.items()
    )
    assert read(f"<html><head>{tags}</head><p>{FIRST}</p></html>").metadata == Metadata(
        title=TITLE, authors=("Author, A.",), date="2020/05/02", doi="10.1234/a"
    )


def test_a_page_that_is_one_preformatted_text_is_plain_text():
    assert body(read(f"<html><pre>{FIRST}\n\n{SECOND}</pre></html>")) == [FIRST, SECOND]


def test_text_named_like_a_widget_stays_and_the_sites_header_goes():
    remark = "<li>I never did like that wall, nor those who built it.</li>"
    document = read(
        f"<html><body><header><p>{NOISE}</p></header><h1>{TITLE}</h1>{f'<p>{FIRST}</p>' * 9}"
        f'<div id="social-impact"><h2>Social impact</h2><p>{SECOND}</p></div>'
        f'<div class="modal-analysis">{f"<p>{THIRD}</p>" * 9}</div><p class="share">{NOISE}</p>'
        f'<ol class="commentlist">{remark * 40}</ol>'
    )
    assert body(document) == [*[FIRST] * 9, SECOND, *[THIRD] * 9]


def test_a_title_outside_the_article():
    assert read(f"<html><h1>{TITLE}</h1><div><p>{FIRST}</p></div></html>").title == TITLE


def test_a_page_with_no_heading_takes_its_windows_title():
    page = f"<html><head><title>{TITLE} | Site</title></head><p>{FIRST}</p></html>"
    assert read(page).title == TITLE


def test_a_page_whose_many_headings_name_nothing_takes_its_windows_title():
    menus = "<nav><h1>Menu</h1></nav><footer><h1>Contact</h1></footer>"
    page = f"<html><head><title>{TITLE} | Site</title></head><p>{FIRST}</p>{menus}</html>"
    assert read(page).title == TITLE
