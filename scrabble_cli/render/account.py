"""Says how a sheet was read, in a line for people and as JSON."""

from typing import TYPE_CHECKING, Any

from .language import N_, _

if TYPE_CHECKING:
    from ..sheets.model import Account, Cell

_POINTS = {
    "turn": N_("Read as each turn's points"),
    "running": N_("Read as running totals"),
    "game": N_("Read as whole games"),
}
_MOST_LISTED = 8


def account_line(account: "Account") -> str:
    """Say which columns were used, and which columns, rows and sheets were left out."""
    used = _listed([_column(column.heading) for column in account.columns], most=16)
    reading = _(_POINTS[account.points])
    sentences = []
    if used:
        sentences.append(_("{reading}, from: {columns}.").format(reading=reading, columns=used))
    lists = {
        _("Totals: {cells}."): [_place(cell) for cell in account.totals],
        _("Columns left out: {cells}."): [_column(cell) for cell in account.columns_left_out],
        _("Rows left out: {cells}."): [_row(cell) for cell in account.rows_left_out],
        _("Sheets left out: {cells}."): account.sheets_left_out,
    }
    sentences += [text.format(cells=_listed(cells)) for text, cells in lists.items() if cells]
    return " ".join(sentences or [f"{reading}."])


def _listed(items: list[str], most: int = _MOST_LISTED) -> str:
    """Join the distinct items with commas, and put an ellipsis for any past `most`."""
    items = list(dict.fromkeys(items))
    return ", ".join(items[:most] + ["…"] * (len(items) > most))


def _column(heading: "Cell") -> str:
    return f"{_shortened(heading.text)} ({heading.letter})" if heading.text else heading.letter


def _place(cell: "Cell") -> str:
    return cell.address or _("line {line}").format(line=cell.row)


def _row(cell: "Cell") -> str:
    return f"{_shortened(cell.text)} ({_place(cell)})"


def _shortened(text: str) -> str:
    return text if len(text) <= 30 else text[:29] + "…"


def account_object(account: "Account") -> dict[str, Any]:
    def column(heading: "Cell") -> dict[str, Any]:
        return {"column": heading.letter, "heading": heading.text or None}

    def row(cell: "Cell") -> dict[str, Any]:
        return {"line": cell.row, "text": cell.text}

    return {
        "points": account.points,
        "columns": [
            column(used.heading) | {"role": used.role, "player": used.player}
            for used in account.columns
        ],
        "totals": [cell.row for cell in account.totals],
        "left_out": {
            "columns": [column(heading) for heading in account.columns_left_out],
            "rows": [row(cell) for cell in account.rows_left_out],
            "sheets": account.sheets_left_out,
        },
    }


def accounts_text(accounts: list[tuple[str, "Account"]]) -> str:
    """Give a line for each table, or one for all the tables that were read alike."""
    files: dict[str, list[str]] = {}
    for file, account in accounts:
        name = f"{file} ({account.sheet_name})" if account.sheet_name else file
        files.setdefault(account_line(account), []).append(name)
    return "\n".join(f"{_listed(names, most=3)}: {line}" for line, names in files.items())
