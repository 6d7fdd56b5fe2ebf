"""Where everything is kept.

Records stand on 256 shelves. A shelf is a hash tag, so a script can change a record and its shelf's books together,
and no key is written by every room. The tag comes before the record's name, so braces in a name change nothing.

    wavedial:room:{TAG}:KEY        hash: version, data, alias, blob:DIGEST, blobs (JSON, oldest first), page:NAME,
                                   counted (its bytes in the ledger), expires (a renewal that is not yet filed)
    wavedial:aside:{TAG}:KEY:TIME  a record that was set aside, and when
    wavedial:expiries:{TAG}        sorted set: when each of the shelf's records expires
    wavedial:ledger:{TAG}          hash: size (the shelf's bytes)
    wavedial:alias:ALIAS           the key. It is in another slot, so it counts only while its record names it
    wavedial:clock                 the time by which records expire, in milliseconds
    wavedial:schema                `SCHEMA_VERSION`
"""

from binascii import crc_hqx
from itertools import count
from typing import NamedTuple

SCHEMA_VERSION = 3
SLOTS = 16384
_SLOTS_PER_SHELF = 64

SCHEMA = b"wavedial:schema"
CLOCK = b"wavedial:clock"
ALIAS = b"wavedial:alias:"
BLOB = "blob:"
PAGE = "page:"


def slot_of(name: bytes) -> int:
    """As the cluster specification defines it."""
    tag, closed, _ = name.partition(b"{")[2].partition(b"}")
    return crc_hqx(tag if tag and closed else name, 0) % SLOTS


class Shelf(NamedTuple):
    slot: int
    tag: bytes

    @property
    def books(self) -> tuple[bytes, bytes]:
        return b"wavedial:expiries:" + self.tag, b"wavedial:ledger:" + self.tag


def _spread_shelves() -> list[Shelf]:
    """One in each run of slots, so that primaries with equal ranges get equal shares."""
    shelves: dict[int, Shelf] = {}
    tags = (b"{%d}" % number for number in count())
    while len(shelves) < SLOTS // _SLOTS_PER_SHELF:
        slot = slot_of(tag := next(tags))
        shelves.setdefault(slot // _SLOTS_PER_SHELF, Shelf(slot, tag))
    return sorted(shelves.values())


SHELVES = _spread_shelves()


def place(key: str) -> tuple[Shelf, bytes]:
    """A key's shelf, and the name of its record."""
    name = key.encode()
    shelf = SHELVES[crc_hqx(name, 0) % len(SHELVES)]
    return shelf, b"wavedial:room:%b:%b" % (shelf.tag, name)


def key_of(record: bytes) -> str:
    return record.partition(b"}:")[2].decode()
