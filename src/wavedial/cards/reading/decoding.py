"""Turns bytes into text, whatever encoding they were saved in."""

import codecs
import re
from contextlib import suppress

from wavedial.cards.reading.problems import Problem, RefusedError, problem
from wavedial.cards.reading.table import COLOUR_CODE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = ("cp1252", "cp1250", "mac_roman", "cp850")
_OTHER_SCRIPTS = ["gb18030", "cp932", "cp949", "big5", "cp1251", "koi8_r", "cp1256", "cp1255", "cp1253", "cp874"]
_SAMPLE_BYTES = 50_000
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table)\b)", re.IGNORECASE)
# What Latin text looks like in the wrong code page: a symbol or a capital inside a word, or a rare letter.
_ODD = re.compile(
    r"[A-Za-z][‚„†‡ˆ‰‹˜¢-©«¬¯±³µ¶¸¹¼-¿×÷]|[‚†‡ˆ‰˜¢-©¬¯±³¶¸¹¼-¾×÷][A-Za-z]|[a-z][À-ÖØ-ÞŠŽŒŸ]|[a-z][”“•™][a-z]"
    r"|[ƒ\u02c6-\u02dd\u2200-\u25ff\ufffd]"
)
_READ_TWICE = re.compile(r"Ã[\x80-\xbf]|â€")


def decode(data: bytes) -> tuple[str, list[Problem]]:
    """The text, with a note if its encoding had to be guessed."""
    text, guess = _decode(data)
    text = COLOUR_CODE.sub("", text)
    if len(_BINARY.findall(text)) > max(3, len(text) // 20) or _OTHER_DOCUMENT.match(text):
        raise RefusedError("unsupported_format")
    return text.lstrip("\ufeff"), [problem("encoding_guessed", encoding=guess)] if guess else []


def _decode(data: bytes) -> tuple[str, str | None]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), None
    if wide := _unmarked_utf16(data):
        return data.decode(wide, "replace"), wide
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return _undo_double_encoding(data.decode())
    lines = data.splitlines(keepends=True)
    foreign = [line for line in lines if not line.isascii()]
    broken = [line for line in foreign if not _is_utf8(line)]
    encoding = _guess(b"".join(broken)[:_SAMPLE_BYTES])
    if encoding not in _LATIN and 2 * len(broken) > len(foreign):
        return data.decode(encoding, "replace"), encoding
    # Line by line, because a UTF-8 file may have had rows added by an older program.
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines), encoding


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _unmarked_utf16(data: bytes) -> str | None:
    """Every separator and line end in UTF-16 has a zero byte, always on the same side."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(data) // 50) or 4 * min(even, odd) > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _undo_double_encoding(text: str) -> tuple[str, str | None]:
    """Mends "CafÃ©": UTF-8 that a spreadsheet opened as cp1252 and saved again."""
    if _READ_TWICE.search(text):
        with suppress(UnicodeError):
            return text.encode("cp1252").decode(), "double-encoded UTF-8"
    return text, None


def _guess(sample: bytes) -> str:
    # Detectors need more text than a card file has to tell Latin code pages apart, so the commonest that fits wins.
    latin = min(_LATIN, key=lambda encoding: len(_ODD.findall(sample.decode(encoding, "replace"))))
    high = re.findall(rb"[\x80-\xff]", sample)
    in_latin_words = re.findall(rb"(?<=[a-zA-Z]{2})[\x80-\xff]|[\x80-\xff](?=[a-zA-Z]{2})", sample)
    if 3 * len(in_latin_words) >= len(high) or not re.search(rb"[\x80-\xff].?[\x80-\xff]", sample):
        return latin
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS, preemptive_behaviour=False).best()
    return best.encoding if best else latin
