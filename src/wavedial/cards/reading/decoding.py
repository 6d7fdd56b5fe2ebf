"""Turns bytes into text, whatever encoding they were saved in."""

import re
import sys

import chardet

from wavedial.cards.reading.problems import Message, RefusedError
from wavedial.cards.reading.table import clean

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
# What editors and Excel's kinds of CSV write, by language. Each further candidate is one more way to misread a file.
_CODE_PAGES = {
    "cp1252": "ca da de en es fi fr it nl no pt sv", "mac-roman": "de es fr it pt", "cp850": "de es fr it pt",
    "cp1250": "cs hr hu pl ro sk sl", "cp1251": "be bg mk ru uk", "koi8-r": "ru", "cp1253": "el", "cp1254": "tr",
    "cp1255": "he", "cp1256": "ar fa", "cp874": "th", "gb18030": "zh", "big5hkscs": "zh", "cp932": "ja",
    "cp949": "ko",
}  # fmt: skip
ENCODINGS = (*_CODE_PAGES, "utf-8")
_TELLING_WORD = re.compile(rb"[A-Za-z]{0,12}+[\x80-\xff][A-Za-z \x80-\xff]{0,19}")


def guess_encoding(data: bytes, language: str = "") -> str:
    pages = [page for page, languages in _CODE_PAGES.items() if language in languages.split()] or [*_CODE_PAGES]
    found = chardet.detect(
        data, max_bytes=sys.maxsize, include_encodings=_UNICODE + pages, no_match_encoding=pages[0], compat_names=False
    )
    if found["encoding"] is None:
        raise RefusedError(Message.unsupported_format)
    return found["encoding"]


def spellings(data: bytes) -> dict[str, str]:
    """The first words beyond ASCII as each encoding reads them, for someone to pick the one that looks right."""
    found = _TELLING_WORD.search(data)
    return {encoding: clean(found[0].decode(encoding, "replace")) for encoding in ENCODINGS} if found else {}
