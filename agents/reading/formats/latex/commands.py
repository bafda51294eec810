"""What the commands and environments of LaTeX and its common packages mean to a reader."""

from .....text.structure import Kind, SectionRole
from ...markup import flow
from ...markup.flow import Inline, Part, Rule

_SECTIONS = ("chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")
_FLOAT = Part(Kind.TABLE, aside=True)

WRAPPERS: dict[str, Rule] = {
    **{name: flow.heading(level) for level, name in enumerate(_SECTIONS, 1)},
    "caption": flow.CAPTION,
    "footnote": flow.FOOTNOTE,
    "abstract": Part(role=SectionRole.ABSTRACT),
    "textsuperscript": Inline.SUPERSCRIPT,
}
"""Commands whose argument is text of some kind."""

ENVIRONMENTS: dict[str, Rule] = {
    "abstract": Part(role=SectionRole.ABSTRACT),
    "thebibliography": Part(Kind.REFERENCE),
    "CSLReferences": Part(Kind.REFERENCE),
    "titlepage": Part(Kind.FRONT_MATTER),
    **dict.fromkeys(
        ("acks", "acknowledgments", "acknowledgements"), Part(role=SectionRole.BACK_MATTER)
    ),
    **dict.fromkeys(("itemize", "enumerate", "description"), flow.LIST_ITEM),
    **dict.fromkeys(("figure", "table", "wrapfigure", "sidewaystable", "algorithm"), _FLOAT),
    **dict.fromkeys(("tabular", "tabularx", "longtable"), Part(Kind.TABLE)),
    **dict.fromkeys(("Shaded", "algorithmic"), flow.CODE),
    "minipage": Inline.WORD,
}
VERBATIM = frozenset(("verbatim", "Verbatim", "lstlisting", "minted", "alltt"))
DISPLAYED = frozenset(
    ["equation", "align", "alignat", "flalign", "gather", "multline", "eqnarray", "displaymath"]
)
UNSHOWN = frozenset(("comment", "tikzpicture", "picture", "filecontents", "CCSXML"))
KEYWORD_LISTS = frozenset(("keyword", "keywords", "IEEEkeywords"))

CITATIONS = frozenset(
    ["cite", "citep", "citet", "citealp", "citealt", "parencite", "textcite", "autocite"]
)
CROSS_REFERENCES = frozenset(["ref", "eqref", "autoref", "cref", "Cref", "pageref"])
DEFINITIONS = frozenset(
    ["def", "newcommand", "renewcommand", "providecommand", "DeclareMathOperator"]
)
INCLUDES = frozenset(("input", "include", "subfile"))
METADATA = frozenset(("title", "author", "date", "keywords", "doi"))

DECLARATIONS = DEFINITIONS | INCLUDES | METADATA
ROW_ENDS = ("\\", "tabularnewline")

UNSHOWN_ARGUMENTS = {
    **dict.fromkeys(
        [
            "label",
            "index",
            "includegraphics",
            "vspace",
            "hspace",
            "bibliography",
            "bibliographystyle",
            "usepackage",
            "documentclass",
            "thispagestyle",
            "pagestyle",
            "color",
            "textcolor",
            "href",
            "hypertarget",
            "hyperlink",
            "thanks",
            "affiliation",
            "affil",
            "address",
            "institute",
            "inst",
            "email",
            "orcid",
            "nocite",
            "cline",
            "cmidrule",
            "todo",
            "selectlanguage",
            "foreignlanguage",
            "noalign",
            "phantom",
            "graphicspath",
            "parbox",
            "scalebox",
            "hypersetup",
            "pagenumbering",
            "IEEEauthorblockA",
            "ccsdesc",
        ],
        1,
    ),
    **dict.fromkeys(
        [
            "setlength",
            "addtolength",
            "setcounter",
            "addtocounter",
            "multicolumn",
            "multirow",
            "resizebox",
            "rule",
            "fontsize",
            "markboth",
            "newtheorem",
        ],
        2,
    ),
    **dict.fromkeys(("addcontentsline", "definecolor", "newenvironment", "renewenvironment"), 3),
}
"""How many of a command's first arguments are not text."""
ENVIRONMENT_ARGUMENTS = {
    **dict.fromkeys(("tabular", "longtable", "minipage", "thebibliography", "multicols"), 1),
    **dict.fromkeys(("tabularx", "wrapfigure", "CSLReferences"), 2),
}
