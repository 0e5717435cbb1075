"""Telling the formats apart, without importing their readers."""

import re


def is_gcg(text: str) -> bool:
    if ">" not in text and "#player" not in text and "#character" not in text:
        return False
    text = text.replace("\r", "\n")
    if re.search(r"(?im)^\W?(?:players|žaidėjai|zaidejai)\s*=", text):
        return False
    sign = r"(?m)^[\ufeff \t]*(?:\d+[.)] )?(?:#player[12]\s|#character-encoding\s|>[^\s:]+:)"
    return re.search(sign, text) is not None


def is_cgp(line: str) -> bool:
    return any(field.count("/") > 2 for field in line.split()[:2])


def is_typed_cgp(argument: str) -> bool:
    """A CGP line given in place of a file's name, and not a mistyped path."""
    is_line = argument.count("/") > 2 and " " in argument.strip() and is_cgp(argument)
    return is_line and not re.search(r"^[./~]|\.[a-z]+$|\\", argument)


def is_transcript(data: bytes) -> bool:
    """GCG or a log? Only ASCII tells them apart, so any decoding will do."""
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")
    return is_gcg(text)


def has_log_lines(text: str) -> bool:
    """A header key or a named move near the top, which no table has."""
    from .line import split_header

    lines = text[:2000].splitlines()[:30]
    return any(split_header(line) or re.match(r"[^:,;\t]+: +\w+ +[^\W\d]", line) for line in lines)
