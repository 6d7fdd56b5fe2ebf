"""One model's opinion of where a clue lies. `others` are the card's banked clues, less this one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Encoding, Tokenizer

from wavedial.bots.backend import SetupError, missing_extra
from wavedial.bots.bank import BankedClue
from wavedial.bots.local import placing
from wavedial.bots.local.encoder import Encoder
from wavedial.bots.local.files import ModelFiles
from wavedial.bots.local.head import HEAD_FILE, SIGNATURE_TEXT, Head
from wavedial.bots.local.placing import Floats, Opinion
from wavedial.bots.local.precedents import PRECEDENTS_FILE, Precedents
from wavedial.bots.local.probe import PROBE_FILE, Probe
from wavedial.rules.spectrum import Spectrum

ReadPairs = Callable[[Sequence[Encoding]], Floats]

TRIAL = Spectrum("Cold", "Hot"), "A trial run"
TOKENS_IN_A_PAIR = 48
# Without a card's own clues to go by, likeness is the weaker guide.
_SAY_OF_ENDS = 0.5


class Judge(Protocol):
    def opinion(self, spectrum: Spectrum, clue: str, others: Sequence[BankedClue]) -> Opinion: ...


class LikenessJudge:
    """Asks what the clue resembles."""

    def __init__(self, encoder: Encoder, head: Head | None = None, precedents: Precedents | None = None) -> None:
        self.encoder = encoder
        self.head = head
        self.precedents = precedents

    def opinion(self, spectrum: Spectrum, clue: str, others: Sequence[BankedClue]) -> Opinion:
        wordings = placing.wordings(spectrum)
        vectors = self.encoder.embed([*wordings, *(other.text for other in others), clue])
        worded, clues = np.split(vectors, [len(wordings)])
        across = placing.direction(worded)
        # The head has seen the bank's labels, this clue's perhaps among them, so a banked card does without it.
        if len(others) > 1:
            if self.precedents:
                clues, across = self.precedents.widen(spectrum, clues, across)
            positions = [other.position for other in others]
            return Opinion(placing.lean_among_clues(clues[-1], across, clues[:-1], positions))
        if self.head:
            return Opinion(self.head.lean(clues[-1], across), _SAY_OF_ENDS)
        everyday = self.encoder.embed(placing.EVERYDAY_THINGS)
        return Opinion(placing.lean_by_ends(clues[-1], across, everyday), _SAY_OF_ENDS)


class EntailmentJudge:
    """Asks which end follows from the clue."""

    def __init__(self, tokenizer: Tokenizer, entail: ReadPairs) -> None:
        self._tokenizer = tokenizer
        self._entail = entail

    def opinion(self, spectrum: Spectrum, clue: str, others: Sequence[BankedClue]) -> Opinion:
        return Opinion(placing.lean_by_entailment(self._entail(_pairs(self._tokenizer, spectrum, clue))))


class ProbingJudge:
    """Asks the same, and reads the model's inner state. That knows of degrees, where its answer is only yes or no."""

    def __init__(self, contrast: Callable[[Spectrum, str], Floats], probe: Probe) -> None:
        self.contrast = contrast
        self.probe = probe

    def opinion(self, spectrum: Spectrum, clue: str, others: Sequence[BankedClue]) -> Opinion:
        return Opinion(self.probe.lean(spectrum, self.contrast(spectrum, clue), banked=bool(others)))


def contrast_of(tokenizer: Tokenizer, states: ReadPairs, spectrum: Spectrum, clue: str) -> Floats:
    """How a model's state differs between the card's two claims about the clue."""
    left, right = states(_pairs(tokenizer, spectrum, clue))
    return np.asarray(right - left)


def load_judge(model: str, files: ModelFiles) -> Judge:
    """Takes seconds. Raises `SetupError`."""
    threadpool_limits(1)  # The other cores are the server's.
    try:
        judge = _entailment_judge(files) if files.entails else _likeness_judge(files)
        judge.opinion(*TRIAL, ())
    except ImportError as error:
        raise missing_extra(error.name) from None
    except Exception as error:  # Each of these libraries has errors of its own for a damaged file.
        cause = str(error).strip().partition("\n")[0][:200]
        raise SetupError(f"The model {model!r} is damaged, or does not embed text: {cause}") from None
    return judge


def _likeness_judge(files: ModelFiles) -> Judge:
    encoder, head = Encoder(files), Head.load(HEAD_FILE)
    if not head.suits(encoder.embed([SIGNATURE_TEXT])[0]):
        return LikenessJudge(encoder)
    return LikenessJudge(encoder, head, Precedents.load(PRECEDENTS_FILE))


def _entailment_judge(files: ModelFiles) -> Judge:
    from wavedial.bots.local.torch_models import TorchEntailer, TorchStates

    tokenizer, folder = files.open_tokenizer(TOKENS_IN_A_PAIR), files.weights.parent
    contrast, probe = partial(contrast_of, tokenizer, TorchStates(folder)), Probe.load(PROBE_FILE)
    if probe.suits(contrast(*TRIAL)):
        return ProbingJudge(contrast, probe)
    del contrast  # So that the model is not in memory twice.
    return EntailmentJudge(tokenizer, TorchEntailer(folder))


def _pairs(tokenizer: Tokenizer, spectrum: Spectrum, clue: str) -> list[Encoding]:
    return [tokenizer.encode(clue, claim) for claim in placing.claims(spectrum)]
