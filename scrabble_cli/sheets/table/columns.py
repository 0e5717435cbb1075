"""Finds a table's rows of headings, and what each column under them holds."""

import functools
import re
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...formats.dates import date_or_nothing
from ...formats.log.line import parse_number
from ..model import Cell, Cells, filled
from ..parts import parts_of, texts_of
from ..titles import key_in
from ..vocabulary import Heading, read_heading, row_label

Content = Literal["nothing", "number", "two scores", "date", "text", "turn", "spoilt", "other"]
"""A `turn` is text with a figure or a square in it, and `spoilt` is an error or a typo."""

TWO_SCORES = re.compile(r"(-?\d{1,4}) ?[-–:] ?(-?\d{1,4})")
ROWS_OF_TITLES = 30


class Column(NamedTuple):
    """A column, with what most of its cells hold. `half` picks one score of cells like 400:335."""

    place: int
    top: Cell
    heading: Heading
    content: Content
    texts: list[str]
    figures: list[int]
    half: int | None = None

    @property
    def median(self) -> float:
        """Return the median size of the figures, ignoring the zeros of byes and passes."""
        return statistics.median([abs(figure) for figure in self.figures if figure] or [0])


class Section(NamedTuple):
    """The rows under one set of headings. The headings take one row, two rows or none."""

    headings: list[Cells]
    rows: list[Cells]

    def is_heading(self, row: Cells) -> bool:
        return any(_texts(row) == _texts(heading) for heading in self.headings)


@functools.lru_cache(maxsize=1 << 14)
def content_of(text: str) -> Content:
    """Return what kind of thing a cell's text is."""
    if not text.strip("-–—"):
        return "nothing"
    if text.replace(" ", "").isalpha():
        return "text"
    if re.match(r"\d{1,4}([/.-])\d{1,2}\1\d{1,4}", text) or date_or_nothing(text):
        return "date"
    if re.search(r"(?<!\d)\d\d?:\d\d(?!\d)|\w@\w|://", text):
        return "other"
    if re.match(r"#|Err:|(?i:n/a)$|\d+[.,]\d+$", text):
        return "spoilt"
    if TWO_SCORES.fullmatch(text):
        return "two scores"
    kinds = [part.kind for part in parts_of(text)]
    if kinds == ["number"]:
        return "number"
    if set(kinds) - {"text"}:
        return "turn"
    return "text" if kinds and re.match(r"\W*[^\W\d]", text) else "spoilt"


def figure_in(text: str) -> int | None:
    """Return the figure of a cell that holds one and nothing else, but for a unit."""
    return (
        parse_number(texts_of(parts_of(text), "number")[0])
        if content_of(text) == "number"
        else None
    )


def has_figures(row: Cells) -> bool:
    """Return whether a row has a figure in it that is no part of a heading such as "Player 1"."""
    return any(
        content_of(cell.text) in ("number", "two scores", "date")
        or (content_of(cell.text) == "turn" and not read_heading(cell.text).is_known)
        for cell in row
    )


def _texts(row: Cells) -> list[str]:
    return [cell.text.casefold() for cell in filled(row)]


def _known_headings(row: Cells) -> int:
    return sum(read_heading(cell.text).is_known for cell in filled(row))


def split_into_sections(rows: list[Cells]) -> tuple[list[Cells], list[Section]]:
    """Return the rows of titles at the top, and then a section for each different heading."""
    top = rows[:ROWS_OF_TITLES]
    width = max((len(filled(row)) for row in top), default=0)
    data = (n for n, row in enumerate(top) if _is_data(row, width))
    start = next(data, len(top))
    wide_enough = [n for n in range(start) if _could_be_headings(rows[n])]
    if wide_enough:
        last = max(wide_enough, key=lambda n: (len(filled(rows[n])) + _known_headings(rows[n]), n))
        last += last + 1 in wide_enough and _is_subheading(rows[last + 1])
        first = last - (last - 1 in wide_enough and _is_subheading(rows[last]))
        titles, sections, start = rows[:first], [Section(rows[first : last + 1], [])], last + 1
    else:
        titles, sections = rows[:start], [Section([], [])]
    for row in rows[start:]:
        if _is_other_heading(row, sections[-1]):
            sections.append(Section([row], []))
        else:
            sections[-1].rows.append(row)
    return titles, sections


def _could_be_headings(row: Cells) -> bool:
    is_a_key = key_in(row) and ":" in filled(row)[0].text
    return len(filled(row)) > 1 and not has_figures(row) and not is_a_key


def _is_data(row: Cells, width: int) -> bool:
    return has_figures(row) and not key_in(row) and len(filled(row)) >= max(2, width / 3)


def _is_subheading(row: Cells) -> bool:
    """Return whether a row repeats its headings, as it does under a row of players' names."""
    counts = Counter(text for text in _texts(row) if read_heading(text).is_known)
    return max(counts.values(), default=0) > 1


def _is_other_heading(row: Cells, section: Section) -> bool:
    """Return whether a row is a new set of headings, which starts another section."""
    if has_figures(row) or section.is_heading(row):
        return False
    roles = [read_heading(cell.text).role for cell in row if read_heading(cell.text).is_known]
    return len(roles) > 1 and 2 * len(roles) >= len(filled(row)) and set(roles) != {"side"}


def columns_of(section: Section) -> list[Column]:
    """Return a section's columns. Its rows of totals and repeated headings do not count."""
    rows = [row for row in section.rows if has_figures(row) and not is_labelled(row)]
    model = (section.headings or section.rows)[-1]
    columns = []
    for place, (top, heading) in enumerate(_headings(section.headings, model)):
        texts = [row[place].text for row in rows]
        contents = Counter(content for content in map(content_of, texts) if content != "nothing")
        content: Content = max(
            contents, key=lambda c: (contents[c], c == "number"), default="nothing"
        )
        figures = [figure for figure in map(figure_in, texts) if figure is not None]
        if heading.role == "word" and content == "number":
            heading = heading._replace(role="number")  # "Move" heads words or their numbers.
        columns.append(Column(place, top, heading, content, texts, figures))
    return columns


def is_labelled(row: Cells) -> bool:
    """Return whether a row has words, and all of them are labels such as "Total"."""
    texts = [cell.text for cell in row if content_of(cell.text) == "text"]
    return bool(texts) and all(map(row_label, texts))


def _headings(rows: list[Cells], model: Cells) -> Iterator[tuple[Cell, Heading]]:
    """Yield each column's heading. In two rows, an upper one covers the columns up to the next."""
    owner = Heading()
    for place, cell in enumerate(model):
        lower = read_heading(cell.text) if rows else Heading()
        upper = rows[0][place] if len(rows) > 1 else cell._replace(text="")
        owner = read_heading(upper.text) if upper.text else owner
        if not rows:
            yield cell._replace(text=""), lower
        elif not cell.text and upper.text:
            yield upper, owner
        elif lower.is_known and (owner.name or owner.side):
            yield cell, lower._replace(side=owner.side + lower.side, owner=owner.text)
        else:
            yield cell, lower
