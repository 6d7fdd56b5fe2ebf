"""Word families. Two words are relatives when they have a root in common."""

from functools import lru_cache

from wavedial.cards.referee.folding import fold
from wavedial.cards.referee.lexicon import Lexicon, Rewrites

_SHORTEST_ROOT = 3
_LONGEST_WORD = 40
_MOST_SUFFIXES = 3  # care-less-ness-es


def roots(folded: str, spelled: str, lexicon: Lexicon) -> frozenset[str]:
    """The word itself and all that it may have been built on. Some are no real words, which does no harm."""
    return _roots(folded, spelled, lexicon) if len(folded) <= _LONGEST_WORD else frozenset([folded])


@lru_cache(maxsize=4096)
def _roots(folded: str, spelled: str, lexicon: Lexicon) -> frozenset[str]:
    found = _without_suffixes(folded, lexicon)
    if found.isdisjoint(lexicon.lookalikes):
        found |= _stems({folded, spelled, lexicon.irregular.get(folded, folded)}, lexicon)
        for rest in _rewritten(folded, lexicon.prefixes):
            found |= _without_suffixes(rest, lexicon)
    return frozenset(found)


def _without_suffixes(word: str, lexicon: Lexicon) -> set[str]:
    found = {word}
    newest = {word}
    for _ in range(_MOST_SUFFIXES):
        shorter = {root for form in newest - lexicon.lookalikes for root in _rewritten(form, lexicon.suffixes)}
        # "Tidier" is "tidy" and nothing else: a known word beats the guesses beside it.
        newest = (shorter & lexicon.lookalikes or shorter) - lexicon.little
        found |= newest
    return found | {lexicon.irregular[form] for form in found if form in lexicon.irregular}


def _rewritten(word: str, rewrites: Rewrites) -> set[str]:
    results = (match.expand(root) for pattern, root in rewrites if (match := pattern.fullmatch(word)))
    return {result for result in results if len(result) >= _SHORTEST_ROOT}


def _stems(forms: set[str], lexicon: Lexicon) -> set[str]:
    if lexicon.stemmer is None:
        return set()
    import snowballstemmer  # type: ignore[import-untyped]

    # A stemmer holds state, so threads cannot share one. The dash keeps the stem "anim-" apart from any word.
    stems = map(fold, snowballstemmer.stemmer(lexicon.stemmer).stemWords(forms))
    return {f"{stem}-" for stem in stems if len(stem) >= _SHORTEST_ROOT}
