"""Files that are not plain text, told by their first bytes."""

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def document_kind(data: bytes) -> str | None:
    """The usual name of a word processor's format, or PDF."""
    if data.startswith(b"{\\rtf"):
        return "RTF"
    if data.startswith(b"%PDF-"):
        return "PDF"
    if data.startswith(_ZIP) and b"opendocument.text" in data[:100]:
        return "OpenDocument (ODT)"
    is_new_word = data.startswith(_ZIP) and b"word/document" in data
    is_old_word = data.startswith(_OLE) and "WordDocument".encode("utf-16-le") in data
    return "Word" if is_new_word or is_old_word else None


def is_workbook(data: bytes) -> bool:
    """XLSX, ODS or XLS; or some other archive, which opening it will show."""
    return data.startswith((_ZIP, _OLE)) and document_kind(data) is None


def is_zipped(data: bytes) -> bool:
    return data.startswith(_ZIP)
