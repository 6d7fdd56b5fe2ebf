from random import Random

import pytest

from tests.support.pure_room import PureRoom
from wavedial.bots.bank import banks_by_language, load_bank
from wavedial.cards.packs import PLAIN_KINDS, built_in_packs
from wavedial.protocol.http import NewRoom, SoloTurn
from wavedial.rooms.model.context import Library
from wavedial.rooms.new_room import new_room

LIBRARY = Library(built_in_packs(), load_bank())


@pytest.mark.parametrize("language", banks_by_language())
@pytest.mark.parametrize("turns", [0, 40, 400])
def test_four_in_five_of_the_cards_that_solo_can_deal_are_plain(language, turns):
    played = tuple(SoloTurn(card.left, card.right, "Soup") for card in banks_by_language()[language])[-400:][:turns]
    room, _ = new_room(PureRoom("Ann").room, NewRoom(language=language, solo=played), LIBRARY, Random(0))
    fresh = {key for pack in room.settings.packs for key in LIBRARY.banked_in[pack]}.difference(room.seen)
    plain = {key for pack in LIBRARY.packs.values() if pack.kind in PLAIN_KINDS for key in LIBRARY.pools[pack.id]}
    assert 0.8 <= len(fresh & plain) / len(fresh) < 0.9
