"""Room codes: short, easy to say, and accepted however they are typed."""

import re
from random import Random

from wavedial.protocol.limits import ROOM_NAME_LENGTH
from wavedial.protocol.refusals import RefusalError

# No vowels, so no words; and none of L, Q, V or Y, which pass for I, O, U and V.
_LETTERS = "BCDFGHJKMNPRSTWXZ"
_LENGTH = 5
_RUDE = re.compile("FCK|FKN|FGT|SHT|CNT|DCK|CCK|KKK|NGR|NGG|TWT|WTF|WNK|PRN|XXX|BTCH|BCH|NZ|SS|SX|PNS|RTRD|MRD|PTN|CZZ")
_IN_LINK = re.compile(r"/r/([^/?#\s]+)")
_AFTER_LINK = ".,;:!)>\"'"
_SHORTEST_NAME = 3
_VALID = re.compile(rf"[A-Z0-9][A-Z0-9-]{{{_SHORTEST_NAME - 1},{ROOM_NAME_LENGTH - 1}}}")


def random_code(rng: Random) -> str:
    while _RUDE.search(code := "".join(rng.choices(_LETTERS, k=_LENGTH))):
        pass
    return code


def typed_code(text: str) -> str | None:
    """The code in what someone typed or pasted, if it could be one."""
    if links := _IN_LINK.findall(text):
        text = links[-1].rstrip(_AFTER_LINK)
    code = "-".join(text.upper().split())
    return code if _VALID.fullmatch(code) else None


def chosen_code(name: str) -> str:
    code = typed_code(name)
    if code is None:
        raise RefusalError("room_name_invalid")
    return code
