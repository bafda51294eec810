"""LaTeX source. Nothing is run or included; only macros that stand for plain words are expanded."""

import re
from collections import defaultdict

from .....text.limits import Limits
from .....text.structure import Kind, Metadata, SectionRole
from ...blocks import Block, Draft
from ...markup import flow
from ...markup.flow import Flow, Inline, Part, Rule
from ...markup.tex import ACCENTS, SYMBOLS, accented, math_text, typeset
from ...structure.front_matter import split_keywords
from . import commands as known
from .source import Source

_LONGEST_MACRO = 100
_DEEPEST_ARGUMENT = 5
_BEGIN_DOCUMENT = re.compile(r"^[^%\n]*?\\begin\{document\}", re.MULTILINE)
_INLINE_MATH = re.compile(r"(?:[^$\\]|\\.){1,1000}\$", re.DOTALL)
_VERB = re.compile(r"\*?([^\w\s{]).{0,500}?\1")
_PARAMETERS = re.compile(r"[^{\n]{0,30}")
_NEXT_AUTHOR = re.compile(r"\\(?:and|And|AND)\b")
_BETWEEN_NAMES = re.compile(r",| and ")


def read(text: str, limits: Limits) -> Draft:
    declared = _Declarations()
    if begin := _BEGIN_DOCUMENT.search(text):
        _Reader(text[: begin.end()], declared, limits).read()
        declared.included.clear()
        text = text[begin.end() :]
    blocks = _Reader(text, declared, limits).read()
    fields = {name: ";".join(values) for name, values in declared.fields.items()}
    metadata = Metadata(
        title=fields.get("title", ""),
        authors=tuple(declared.fields["author"]),
        date=fields.get("date", ""),
        doi=fields.get("doi", ""),
        keywords=split_keywords(fields.get("keywords", "")),
    )
    names = ", ".join(declared.included)[:300]
    warning = f"The files that it includes were not read ({names}). Join them with latexpand."
    return Draft(blocks, metadata, (warning,) if names else ())


class _Declarations:
    """What the source has declared so far, in the preamble or the body."""

    def __init__(self) -> None:
        self.symbols = dict(SYMBOLS)
        self.fields: defaultdict[str, list[str]] = defaultdict(list)
        self.included: list[str] = []
        self._numbers: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def number(self, series: str, key: str) -> str:
        """Citations and cross-references are numbered in order of first use."""
        numbers = self._numbers[series]
        return str(numbers.setdefault(key.strip(), len(numbers) + 1))


class _Reader:
    def __init__(self, text: str, declared: _Declarations, limits: Limits, depth: int = 0) -> None:
        self._source = Source(text)
        self._declared = declared
        self._limits = limits
        self._depth = depth
        self._flow = Flow(limits)
        self._in_appendix = False
        self._open: list[str] = []
        """The names of the environments that are open, and "{" for each group."""

    def read(self) -> list[Block]:
        while token := self._source.token():
            match token:
                case "text", text:
                    self._flow.write(typeset(text))
                case ("paragraph", _) | ("command", "par"):
                    self._flow.end_paragraph()
                case "command", name:
                    self._command(name)
                case "mark", mark:
                    self._mark(mark)
        return self._flow.finish()

    def _mark(self, mark: str) -> None:
        if mark == "{":
            self._enter("{", Inline.TEXT)
        elif mark == "}":
            self._leave("{")
        elif mark == "$$":
            self._formula("$$")
        elif mark == "$":
            self._flow.write(math_text(self._source.take(_INLINE_MATH), self._declared.symbols))
        else:
            self._add(Inline.CELL, "")

    def _command(self, name: str) -> None:
        source = self._source
        if name == "begin":
            self._begin(source.argument())
        elif name == "end":
            self._end(source.argument())
        elif name in known.WRAPPERS:
            source.options()
            if source.open_group():
                self._enter("{", self._wrapper(name))
        elif name in ("item", "bibitem") or (name in known.ROW_ENDS and self._in_table()):
            self._begin_item(name)
        elif name == "appendix":
            self._in_appendix = True
        elif name == "[":
            self._formula(r"\]")
        elif name in known.DECLARATIONS:
            self._declare(name)
        else:
            self._flow.write(self._text_of(name))

    def _begin_item(self, name: str) -> None:
        self._flow.end_paragraph()
        label = self._source.options().strip("*[] \n")
        if name == "item":
            self._flow.write(f"{self._plain(label)} ")
        elif name == "bibitem":
            self._source.argument()

    def _wrapper(self, name: str) -> Rule:
        rule = known.WRAPPERS[name]
        if self._in_appendix and isinstance(rule, Part) and rule.kind == Kind.HEADING:
            return flow.heading(rule.level, SectionRole.BACK_MATTER)
        return rule

    def _text_of(self, name: str) -> str:
        """What a command prints by itself. Any argument that it leaves is read as text."""
        source, declared = self._source, self._declared
        if name in ACCENTS:
            return accented(self._plain(source.argument()), name)
        if name in known.CITATIONS:
            keys = source.argument().split(",")
            return f"[{', '.join(declared.number('', key) for key in keys)}]"
        if name in known.CROSS_REFERENCES:
            key = source.argument()
            return declared.number(":" + key.rpartition(":")[0], key)
        if name == "(":
            return math_text(source.until(r"\)"), declared.symbols)
        if name in ("verb", "lstinline"):
            return source.take(_VERB).lstrip("*")[1:-1]
        if name == "url":
            return source.argument()
        if name == "iffalse":
            source.until(r"\fi")
        if name in declared.symbols:
            return declared.symbols[name]
        source.options()
        for _ in range(known.UNSHOWN_ARGUMENTS.get(name, 0)):
            source.argument()
        return " " if name == "\\" else ""

    def _declare(self, command: str) -> None:
        declared, argument = self._declared, self._source.argument()
        if command in known.INCLUDES:
            declared.included.append(" ".join(argument.split()))
        elif command == "author":
            for author in _NEXT_AUTHOR.split(argument):
                names = self._plain(re.sub(r"\$[^$]*\$", "", author.partition("\\\\")[0]))
                declared.fields["author"] += _BETWEEN_NAMES.split(names)
        elif command in known.METADATA:
            declared.fields[command] = [self._plain(argument.replace(r"\and", ";"))]
        else:
            self._source.take(_PARAMETERS)
            body = self._source.argument()
            if "#" not in body and len(meaning := self._plain(body)) <= _LONGEST_MACRO:
                declared.symbols[argument.strip().lstrip("\\")] = meaning

    def _begin(self, full_name: str) -> None:
        name, closer = full_name.rstrip("*"), f"\\end{{{full_name}}}"
        self._source.options()
        if name in known.VERBATIM:
            self._add(flow.CODE, self._source.until(closer))
        elif name in known.DISPLAYED:
            self._formula(closer)
        elif name in known.UNSHOWN:
            self._source.until(closer)
        elif name in known.KEYWORD_LISTS:
            keywords = self._source.until(closer).replace(r"\sep", ";")
            self._declared.fields["keywords"] = [self._plain(keywords)]
        else:
            for _ in range(known.ENVIRONMENT_ARGUMENTS.get(name, 0)):
                self._source.argument()
            self._enter(full_name, known.ENVIRONMENTS.get(name, flow.PARAGRAPH))

    def _end(self, name: str) -> None:
        if name == "document":
            self._source = Source("")
        while name in self._open and self._open[-1] != name:
            self._leave(self._open[-1])
        self._leave(name)

    def _enter(self, name: str, rule: Rule) -> None:
        self._flow.enter(rule)
        self._open.append(name)

    def _leave(self, name: str) -> None:
        if self._open and self._open[-1] == name:
            self._flow.leave()
            self._open.pop()

    def _add(self, rule: Rule, text: str) -> None:
        self._flow.enter(rule)
        self._flow.write(text)
        self._flow.leave()

    def _formula(self, closer: str) -> None:
        self._add(flow.FORMULA, math_text(self._source.until(closer), self._declared.symbols))

    def _in_table(self) -> bool:
        innermost = self._open[-1].rstrip("*") if self._open else ""
        return known.ENVIRONMENTS.get(innermost) == Part(Kind.TABLE)

    def _plain(self, source: str) -> str:
        if not source or self._depth == _DEEPEST_ARGUMENT:
            return ""
        blocks = _Reader(source, self._declared, self._limits, self._depth + 1).read()
        return " ".join(block.text for block in blocks if block.kind == Kind.PROSE)
