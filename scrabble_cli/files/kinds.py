"""Recognises files that are not plain text by their bytes."""

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def document_kind(data: bytes) -> str | None:
    """Return the usual name of the format if the data is a word processor's or PDF, else None."""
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
    """Return whether the data may be XLSX, ODS or XLS. Other archives pass, and fail on opening."""
    return data.startswith((_ZIP, _OLE)) and document_kind(data) is None


def is_picture(data: bytes) -> bool:
    """Return whether data, of which the first bytes will do, is a JPEG, PNG, HEIC or WebP."""
    is_boxed = data[4:8] == b"ftyp" or (data.startswith(b"RIFF") and data[8:12] == b"WEBP")
    return is_boxed or data.startswith((b"\xff\xd8\xff", b"\x89PNG"))


def is_zipped(data: bytes) -> bool:
    return data.startswith(_ZIP)
