"""Trains the local guesser's head, precedents and probe, and measures the guesser.

    python scripts/guesser_head.py train
    python scripts/guesser_head.py measure [--model NAME]
    python scripts/guesser_head.py check RATINGS.csv [--model NAME]

All learn from the English bank and from plain_scales.csv. Each row of that holds a scale's two ends and then
model-written clues, in order and taken to be evenly spaced.
"""

import csv
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click
import numpy as np
from safetensors.numpy import save

from wavedial.bots.bank import Bank, BankedClue, banks_by_language, gist, load_bank
from wavedial.bots.factory import DEFAULT_MODELS
from wavedial.bots.local import encoder as encoding
from wavedial.bots.local import placing
from wavedial.bots.local.encoder import Encoder
from wavedial.bots.local.files import download, find_here
from wavedial.bots.local.guesser import place
from wavedial.bots.local.head import HEAD_FILE, SIGNATURE_TEXT, Head
from wavedial.bots.local.judges import (
    TOKENS_IN_A_PAIR,
    TRIAL,
    Judge,
    LikenessJudge,
    ProbingJudge,
    contrast_of,
    load_judge,
)
from wavedial.bots.local.placing import Floats
from wavedial.bots.local.precedents import PRECEDENTS_FILE, Precedents, end_prints
from wavedial.bots.local.probe import GROUPS, PROBE_FILE, Probe, group_of
from wavedial.rules.dial import MIDDLE
from wavedial.rules.spectrum import Spectrum

Row = tuple[Spectrum, BankedClue]

# The entailment model takes most of a second over a clue, so only so many of each card's are trained and tested on.
CLUES_A_CARD = 8
OTHER_CARDS_A_LANGUAGE = 12
CLUES_AN_OTHER_CARD = 4
FOLDS = 5
RANK = 128
# Chosen by leaving whole cards out.
RIDGE = 1.5
FREEDOM_OF_SCALE = 100
FREEDOM_OF_OFFSET = 0.05
RIDGE_WITHIN_CARD = 0.3
PROBE_RIDGE = 3
# Less bold than suits model-written clues: a person's clue strays further from its target.
GAIN = 1.2
PROBE_GAIN = 1.05

model_option = click.option("--model", "models", multiple=True, default=DEFAULT_MODELS, show_default=True)


def open_judge(model: str) -> Judge:
    judge = load_judge(model, find_here(model) or download(model))
    if isinstance(judge, ProbingJudge):
        judge.contrast = cache(judge.contrast)  # Every fold asks about the same clues.
    return judge


def read_ratings(file: Path) -> Bank:
    cards: dict[Spectrum, list[BankedClue]] = {}
    with file.open(encoding="utf-8-sig", newline="") as lines:
        for row in csv.DictReader(lines):
            clue = BankedClue(row["clue"], round(10 * float(row["target"])))
            cards.setdefault(Spectrum(row["left"], row["right"]), []).append(clue)
    return cards


def plain_scales() -> Bank:
    with (Path(__file__).parent / "plain_scales.csv").open(encoding="utf-8", newline="") as file:
        return {
            Spectrum(left, right): list(map(BankedClue, clues, map(round, np.linspace(20, 980, len(clues)))))
            for left, right, *clues in csv.reader(file)
        }


def fit(encoder: Encoder, cards: Bank) -> Head:
    """Ridge regression on every product of a clue's and a direction's coordinates, solved in its dual form."""
    sizes = [len(clues) for clues in cards.values()]
    across = np.repeat([placing.direction(encoder.embed(placing.wordings(card))) for card in cards], sizes, axis=0)
    vectors = np.vstack([encoder.embed([clue.text for clue in clues]) for clues in cards.values()])
    leans = np.array([placing.lean_of(clue.position) for clues in cards.values() for clue in clues], np.float32)
    spread = float(np.linalg.norm(vectors.std(axis=0)))
    centred = (vectors - vectors.mean(axis=0)) / spread
    along = (centred * across).sum(axis=1)

    kernel = (centred @ centred.T + FREEDOM_OF_OFFSET) * (across @ across.T) + FREEDOM_OF_SCALE * np.outer(along, along)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    weights = GAIN * np.linalg.solve(kernel, leans)
    into, strengths, out = np.linalg.svd(across.T @ (weights[:, None] * centred) / spread)
    return Head(
        signature=encoder.embed([SIGNATURE_TEXT])[0],
        centre=vectors.mean(axis=0),
        scale=np.array([FREEDOM_OF_SCALE * weights @ along / spread]),
        into=into[:, :RANK] * strengths[:RANK],
        out=out[:RANK],
        offset=FREEDOM_OF_OFFSET * weights @ across,
    )


def rows_of(*banks: Bank) -> list[Row]:
    return [(card, clue) for bank in banks for card, clues in bank.items() for clue in clues]


def fit_precedents(encoder: Encoder, cards: Bank) -> Precedents:
    """Ridge regression on each card's clues alone."""
    spread = np.linalg.norm(encoder.embed([clue.text for _, clue in rows_of(cards)]).std(axis=0))

    def slope(clues: Sequence[BankedClue]) -> Floats:
        vectors = encoder.embed([clue.text for clue in clues])
        centred = (vectors - vectors.mean(axis=0)) / spread
        kernel = centred @ centred.T + RIDGE_WITHIN_CARD * np.eye(len(clues))
        return np.asarray(np.linalg.solve(kernel, [placing.lean_of(clue.position) for clue in clues]) @ centred)

    return Precedents(
        ends=np.array([end_prints(card) for card in cards], np.uint32),
        directions=np.stack([placing.direction(encoder.embed(placing.wordings(card))) for card in cards]),
        slopes=np.stack([slope(clues) for clues in cards.values()]),
    )


def fit_probe(contrast: Callable[[Spectrum, str], Floats], rows: Sequence[Row]) -> Probe:
    """Ridge regression with no constant term, so that turning a card round turns the guess round."""
    contrasts = np.stack([contrast(card, clue.text) for card, clue in rows])
    leans = np.array([placing.lean_of(clue.position) for _, clue in rows])
    groups = np.array([group_of(card) for card, _ in rows])
    ridge = PROBE_RIDGE * (contrasts**2).sum(axis=1).mean() * np.eye(contrasts.shape[1])

    def learned_from(kept: np.ndarray) -> Floats:
        return np.asarray(np.linalg.solve(contrasts[kept].T @ contrasts[kept] + ridge, leans[kept] @ contrasts[kept]))

    return Probe(contrast(*TRIAL), PROBE_GAIN * np.stack([learned_from(groups != group) for group in range(GROUPS)]))


def sample(bank: Bank, clues_a_card: int = CLUES_A_CARD) -> list[Row]:
    rng = Random(1)
    return rows_of({card: rng.sample(clues, len(clues))[:clues_a_card] for card, clues in bank.items()})


def probed_rows() -> list[Row]:
    return sample(banks_by_language()["en"]) + rows_of(plain_scales())


def rows_in_other_languages() -> list[Row]:
    banks = (bank for language, bank in banks_by_language().items() if language != "en")
    cards = {card: bank[card] for bank in banks for card in Random(1).sample(list(bank), OTHER_CARDS_A_LANGUAGE)}
    return sample(cards, CLUES_AN_OTHER_CARD)


def misses(judges: Sequence[Judge], bank: Bank, rows: Iterable[Row]) -> list[int]:
    return [abs(place(judges, bank, card, clue.text) - clue.position) for card, clue in rows]


def report(label: str, errors: Sequence[int], rows: Sequence[Row]) -> None:
    error, doubt = fmean(errors) / 10, stdev(errors) / 10 / len(errors) ** 0.5
    middle = fmean(abs(MIDDLE - clue.position) for _, clue in rows) / 10
    click.echo(f"{label}: {error:.1f} ± {doubt:.1f} over {len(errors)} clues (always the middle: {middle:.1f})")


def ends_of(cards: Iterable[Spectrum]) -> set[str]:
    return {gist(end) for card in cards for end in (card.left, card.right)}


def retrained(judge: Judge, cards: Bank) -> Judge:
    if isinstance(judge, LikenessJudge) and judge.head:
        return LikenessJudge(judge.encoder, fit(judge.encoder, cards))
    if isinstance(judge, ProbingJudge):
        return ProbingJudge(judge.contrast, fit_probe(judge.contrast, [r for r in probed_rows() if r[0] in cards]))
    return judge


def write(file: Path, learned: Head | Precedents | Probe) -> None:
    arrays = {
        name: np.ascontiguousarray(array, np.float16 if array.dtype.kind == "f" else None)
        for name, array in vars(learned).items()
    }
    file.write_bytes(save(arrays))


@click.group()
def main() -> None:
    """Errors are means out of 100, with their standard errors."""
    encoding.VECTORS_KEPT = 100_000  # Every fold asks for the same texts.


@main.command()
def train() -> None:
    """Write the three files that the package ships."""
    from wavedial.bots.local.torch_models import TorchStates

    entailment, embedding = (find_here(model) or download(model) for model in DEFAULT_MODELS)
    encoder = Encoder(embedding)
    cards = {**banks_by_language()["en"], **plain_scales()}
    write(HEAD_FILE, fit(encoder, cards))
    write(PRECEDENTS_FILE, fit_precedents(encoder, cards))
    states = TorchStates(entailment.weights.parent)
    contrast = partial(contrast_of, entailment.open_tokenizer(TOKENS_IN_A_PAIR), states)
    write(PROBE_FILE, fit_probe(contrast, probed_rows()))


@main.command()
@model_option
def measure(models: Sequence[str]) -> None:
    """Cross-validate: on banked cards leaving out the clue, and on unseen ones leaving out the whole card."""
    judges, english, scales = list(map(open_judge, models)), banks_by_language()["en"], plain_scales()
    samples = {"English, unseen": sample(english), "Plain scales, unseen": rows_of(scales)}
    report("English, banked", misses(judges, english, sample(english)), sample(english))
    everything = {**english, **scales}
    errors: dict[str, list[int]] = {label: [] for label in samples}
    for fold in range(FOLDS):
        held_out = list(everything)[fold::FOLDS]
        # A card that shares an end with a held-out one is held out of training too.
        ends = ends_of(held_out)
        rest = {card: clues for card, clues in everything.items() if ends.isdisjoint(ends_of([card]))}
        fresh = [retrained(judge, rest) for judge in judges]
        for label, rows in samples.items():
            errors[label] += misses(fresh, {}, (row for row in rows if row[0] in held_out))
    for label, rows in samples.items():
        report(label, errors[label], rows)
    rows = rows_in_other_languages()
    report("Other languages, banked", misses(judges, load_bank(), rows), rows)
    report("Other languages, unseen", misses(judges, {}, rows), rows)


@main.command()
@click.argument("ratings", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@model_option
def check(ratings: Path, models: Sequence[str]) -> None:
    """Score the shipped guesser on RATINGS, whose columns are left, right, clue and a target from 0 to 100."""
    rows = rows_of(read_ratings(ratings))
    report("Ratings", misses(list(map(open_judge, models)), load_bank(), rows), rows)


if __name__ == "__main__":
    main()
