"""Runs every check on a clue."""

from typing import Literal

from msgspec import Struct

from wavedial.cards.referee.card_words import card_words
from wavedial.cards.referee.lexicon import load_lexicon
from wavedial.cards.referee.numbers import numbers
from wavedial.cards.referee.phrasing import idea_joins, is_long, modifiers
from wavedial.cards.referee.words import Text


class Finding(Struct, frozen=True):
    code: Literal["card_word", "number", "long", "modifier", "two_ideas"]
    word: str
    """The offending word as it was typed, or "" when no word is to blame."""


def review_clue(clue: str, left: str, right: str, language: str = "en") -> list[Finding]:
    """What the referee has to say about a clue for the spectrum from `left` to `right`, firm warnings first."""
    lexicon = load_lexicon(language)
    text = Text.of(clue, lexicon)
    ends = [Text.of(end, lexicon) for end in (left, right)]
    findings = [
        *(Finding("card_word", word) for word in card_words(text, ends, lexicon)),
        *(Finding("number", word) for word in numbers(text, lexicon)),
        *([Finding("long", "")] if is_long(text) else []),
        *(Finding("modifier", word) for word in modifiers(text, lexicon)),
        *(Finding("two_ideas", word) for word in idea_joins(text, lexicon)),
    ]
    return list(dict.fromkeys(findings))


def check_clue(clue: str, left: str, right: str) -> list[str]:
    """The distinct codes that an English clue earns: card_word, number, long, modifier and two_ideas."""
    return list(dict.fromkeys(finding.code for finding in review_clue(clue, left, right)))
