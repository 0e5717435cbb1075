"""Writes small XLSX workbooks by hand, with the features that a test needs."""

import zipfile
from xml.sax.saxutils import escape

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _cell(address, text):
    if text.startswith("#"):
        return f'<c r="{address}" t="e"><v>{text}</v></c>'
    if text.isdigit():
        return f'<c r="{address}"><v>{text}</v></c>'
    if text == "SHARED":
        return f'<c r="{address}" t="s"><v>0</v></c>'
    return f'<c r="{address}" t="inlineStr"><is><t>{escape(text)}</t></is></c>' if text else ""


def _sheet(lines, merged):
    rows = "".join(
        f'<row r="{row}">'
        + "".join(_cell(f"{chr(65 + n)}{row}", text) for n, text in enumerate(line.split(",")))
        + "</row>"
        for row, line in enumerate(lines, 1)
    )
    merges = "".join(f'<mergeCell ref="{area}"/>' for area in merged)
    merges = f"<mergeCells>{merges}</mergeCells>" if merges else ""
    return f"<worksheet {_MAIN}><sheetData>{rows}</sheetData>{merges}</worksheet>"


def workbook(sheets, hidden=(), merged=(), shared="", name="w.xlsx"):
    """Write sheets given as lines of CSV. A cell that says SHARED holds the shared string."""
    listed = links = ""
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for n, (title, lines) in enumerate(sheets.items(), 1):
            state = "hidden" if title in hidden else "visible"
            listed += f'<sheet name="{title}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
            links += (
                f'<Relationship Id="r{n}" Type="{_OFFICE}/worksheet" '
                f'Target="worksheets/sheet{n}.xml"/>'
            )
            archive.writestr(f"xl/worksheets/sheet{n}.xml", _sheet(lines, merged))
        book = f'<workbook {_MAIN} xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("xl/sharedStrings.xml", f"<sst {_MAIN}><si><t>{shared}</t></si></sst>")
        archive.writestr(
            "_rels/.rels",
            f'<Relationships><Relationship Id="r" Type="{_OFFICE}/officeDocument" '
            'Target="xl/workbook.xml"/></Relationships>',
        )
    return name
