import pytest

from support.reading import FIRST, SECOND, THIRD, TITLE, body, jats, latex, outline, read, rows, tei
from texminer.text.structure import Kind, Metadata


def test_jats_metadata_abstract_and_back_matter():
    meta = (
        '<article-id pub-id-type="doi">10.1234/a</article-id><contrib contrib-type="author"><name>'
        "<surname>Author</surname><given-names>A.</given-names></name></contrib>"
        '<contrib contrib-type="editor"><name><surname>Editor</surname></name></contrib>'
        "<pub-date><day>2</day><month>5</month><year>2020</year></pub-date>"
        f"<abstract><sec><title>Methods</title><p>{FIRST}</p></sec></abstract>"
        "<kwd-group><kwd>scour</kwd></kwd-group>"
    )
    back = "<ack><p>We thank the port.</p></ack><ref-list><ref>Walls. 2001.</ref></ref-list>"
    document = read(jats(f"<p>{SECOND}</p>", meta=meta, back=back))
    assert document.metadata == Metadata(
        title=TITLE, authors=("A. Author",), date="2020-05-02", doi="10.1234/a", keywords=("scour",)
    )
    assert (document.abstract, body(document)) == (FIRST, [SECOND])
    assert rows(document, Kind.REFERENCE) == ["Walls. 2001."]


def test_a_jats_figure_does_not_cut_its_paragraph():
    figure = "<fig><label>Fig. 1</label><caption><title>Wall.</title><p>In May.</p></caption></fig>"
    cited = '<xref ref-type="bibr"><sup>3</sup></xref>'
    document = read(jats(f"<p>Sand (\n  <italic>fine</italic>\n ){figure} moves.{cited}</p>"))
    assert body(document) == ["Sand (fine) moves.[3]"]
    assert rows(document, Kind.CAPTION) == ["Fig. 1 Wall. In May."]


def test_named_characters_need_no_dtd():
    doctype = '<!DOCTYPE article SYSTEM "absent.dtd">'
    assert body(read(jats("<p>It is 3&nbsp;&mu;m wide.</p>", doctype=doctype))) == [
        "It is 3 μm wide."
    ]


def test_tei():
    document = read(
        tei(
            f'<div><head n="1">The site</head><p><s>{SECOND}</s><s>{THIRD}</s></p></div>'
            '<div><head n="1.1">Tides</head>'
            '<p>Sand<note>A note.</note> mo<lb break="no"/>ves.</p></div>',
            header=f"<profileDesc><abstract><p>{FIRST}</p></abstract></profileDesc>",
        )
    )
    assert outline(document) == [(1, "The site", "body"), (2, "Tides", "body")]
    assert (document.abstract, body(document)) == (FIRST, [SECOND, THIRD, "Sand moves."])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            r"The r\'{\i}a has 5\% of the ``sand''---no more.",
            "The ría has 5% of the “sand”—no more.",
        ),
        ("Sand % a remark\nmoves \\emph{fast}\\label{x}.", "Sand moves fast."),
        (r"It holds~\cite[p.~2]{a,b} for \tool{} \citep{b}.", "It holds [1, 2] for Surf [2]."),
        (r"The angle $\alpha \leq \frac{\pi}{2}$ is small.", "The angle α ≤ π/2 is small."),
        (r"Sand\footnote{A note.} moves \href{http://a.org}{far}.", "Sand moves far."),
        (r"Type \verb|a_{b}| and \unknown[x]{go on}.", "Type a_{b} and go on."),
    ],
)
def test_latex_text(source, text):
    assert body(read(latex(source, r"\newcommand{\tool}{\textsc{Surf}}"))) == [text]


def test_latex_structure():
    document = read(
        latex(
            rf"\begin{{abstract}}{FIRST}\end{{abstract}} {SECOND}"
            r"\begin{equation}x = 1\end{equation}\begin{itemize}\item One.\item Two.\end{itemize}"
            r"\begin{table}[h]\caption{Depths.}\begin{tabular}{ll}a & b\\ \hline 1 & 2\end{tabular}"
            rf"\end{{table}}\appendix\section{{Proofs}}{THIRD}"
            r"\begin{thebibliography}{9}\bibitem{a} Walls.\bibitem{b} Waves.\end{thebibliography}",
            r"\title{Walls\thanks{Funded.}}\author{A. Author\\Some Port \and B. Writer}",
        )
    )
    assert (document.title, document.metadata.authors) == ("Walls", ("A. Author", "B. Writer"))
    assert (document.abstract, body(document)) == (FIRST, [SECOND, "One.", "Two."])
    assert rows(document, Kind.TABLE) == ["a | b", "1 | 2"]
    assert rows(document, Kind.REFERENCE) == ["Walls.", "Waves."]
