"""Guesses with a model on this machine's CPU, in a thread of its own."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wavedial.bots.backend import StumpedError
from wavedial.bots.bank import Bank, other_clues
from wavedial.bots.local import placing
from wavedial.bots.local.encoder import Encoder
from wavedial.bots.local.head import PROBE_TEXT, Head
from wavedial.bots.local.mpnet import Floats
from wavedial.bots.local.precedents import Precedents
from wavedial.bots.queueing import Queue
from wavedial.rules.spectrum import Spectrum

VECTORS_KEPT = 8192
# A batch that has begun is all that a stopping server has to wait for.
_BATCH = 26


class LocalGuesser:
    def __init__(self, encoder: Encoder, bank: Bank, head: Head, precedents: Precedents) -> None:
        self._encoder = encoder
        self._bank = bank
        taught = head.suits(encoder.embed([PROBE_TEXT])[0])
        self._head = head if taught else None
        self._precedents = precedents if taught else None
        self._vectors: dict[str, Floats] = {}
        self._queue = Queue(at_once=1)
        self._worker = ThreadPoolExecutor(1, "guesser")

    async def guess(self, spectrum: Spectrum, clue: str) -> int:
        async with self._queue.turn():
            try:
                return placing.position_of(await self._lean(spectrum, clue))
            except Exception as error:  # Whatever a model trips over, the turn goes on.
                raise StumpedError(f"the model failed ({type(error).__name__})") from None

    async def _lean(self, spectrum: Spectrum, clue: str) -> float:
        others, wordings = other_clues(self._bank, spectrum, clue), placing.wordings(spectrum)
        vectors = await self._embed([*wordings, *(other.text for other in others), clue])
        worded, clues = np.split(vectors, [len(wordings)])
        across = placing.direction(worded)
        # The head has seen the bank's labels, this clue's perhaps among them, so a banked card does without it.
        if len(others) > 1:
            if self._precedents:
                clues, across = self._precedents.widen(spectrum, clues, across)
            return placing.lean_among_clues(clues[-1], across, clues[:-1], [other.position for other in others])
        if self._head:
            return self._head.lean(clues[-1], across)
        return placing.lean_by_ends(clues[-1], across, await self._embed(placing.EVERYDAY_THINGS))

    async def _embed(self, texts: Sequence[str]) -> Floats:
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            vectors = await asyncio.get_running_loop().run_in_executor(self._worker, self._encoder.embed, batch)
            self._vectors.update(zip(batch, vectors, strict=True))
        for text in texts:
            self._vectors[text] = self._vectors.pop(text)  # The least recently used come first.
        while len(self._vectors) > VECTORS_KEPT:
            del self._vectors[next(iter(self._vectors))]
        return np.stack([self._vectors[text] for text in texts])
