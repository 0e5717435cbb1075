"""Lays out a compact table without tabulate, whose import takes longer than a short command."""

from collections.abc import Sequence


def columns_text(rows: Sequence[Sequence[object]], headers: Sequence[str], align: str) -> str:
    """Return the rows under their headings. `align` has an `l` or an `r` for each column shown."""
    cells = [[str(cell) for cell in row] for row in (headers, *rows)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(align))]
    cells.insert(1, ["-" * width for width in widths])
    sides = align.replace("l", "<").replace("r", ">")
    return "\n".join(
        "  ".join(f"{c:{side}{w}}" for c, side, w in zip(row, sides, widths, strict=False)).rstrip()
        for row in cells
    )
