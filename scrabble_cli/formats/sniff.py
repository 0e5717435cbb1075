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
