"""From the cells of every page to paragraphs in reading order."""

from .....text.structure import Kind
from .furniture import find_running_lines, split_turned, without_line_numbers
from .kinds import kind_by_form
from .line import Line
from .pages import Page
from .paragraphs import Paragraph, split_paragraphs
from .rows import join_cells
from .stacks import read_stacks
from .typography import Typography, body_typography, even_out_sizes


def lay_out(pages: list[Page]) -> tuple[list[Paragraph], Typography]:
    """At least one page must have text."""
    upright, turned = zip(*(split_turned(page.lines) for page in pages), strict=True)
    lines = [join_cells(without_line_numbers(cells)) for cells in upright]
    all_lines = [line for own in lines for line in own]
    even_out_sizes(all_lines)
    body = body_typography(all_lines or [line for page in pages for line in page.lines])
    running = find_running_lines(lines, body)
    if len(running) == len(all_lines) and not any(page.is_opaque for page in pages):
        running.clear()  # A few words on every page are all that the document says.
    paragraphs = []
    for page, own, sideways in zip(pages, lines, turned, strict=True):
        for stack in read_stacks([line for line in own if line not in running], body):
            for paragraph in split_paragraphs(stack, page.number, body):
                paragraph.kind = kind_by_form(paragraph, body)
                paragraphs.append(paragraph)
        furniture = [line for line in own if line in running]
        paragraphs += _apart(furniture, page, Kind.FURNITURE)
        # A stamp up the margin is short. More is a table on its side, or a chart's axes.
        paragraphs += _apart(
            join_cells(sideways), page, Kind.TABLE if len(sideways) > 5 else Kind.FURNITURE
        )
    return paragraphs, body


def _apart(lines: list[Line], page: Page, kind: Kind) -> list[Paragraph]:
    return [Paragraph([line], page.number, line.left, kind) for line in lines]
