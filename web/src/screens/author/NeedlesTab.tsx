import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Dial } from "../../dial/Dial";
import { MIDDLE, median, percent } from "../../dial/geometry";
import { NEEDLES_NAMED, type Pin } from "../../dial/parts";
import { SpectrumCard } from "../../dial/SpectrumCard";
import { t } from "../../i18n";
import type { GuesserResult } from "../../protocol";
import type { Round } from "../../puzzles/puzzle";
import { pointsFor, WEDGE } from "../../puzzles/score";
import { quoted } from "../../session/selectors";
import { Face, paintOf } from "../../ui/Face";
import { nearness } from "../recap/nearness";
import type { Shown } from "./shown";

/** Among many needles, so many of the best guessers keep their faces. */
const FACES = 3;
const unused = signal(MIDDLE);

type NamedPin = Pin & { name: string };

export function NeedlesTab({ made, report }: Shown): VNode {
  return (
    <ol class="round-dials">
      {made.rounds.map((round, index) => (
        <RoundDial key={index} round={round} pins={pinsOf(report.guessers, index)} />
      ))}
    </ol>
  );
}

function pinsOf(guessers: readonly GuesserResult[], round: number): NamedPin[] {
  const placed = guessers.flatMap((look) => {
    const at = look.needles[round] ?? null;
    return at === null ? [] : { seat: String(look.id), name: look.name, look, colour: paintOf(look), at, own: false };
  });
  return placed.map((pin, rank) => ({ ...pin, notable: rank < FACES || placed.length <= NEEDLES_NAMED }));
}

function RoundDial({ round, pins }: { round: Round; pins: readonly NamedPin[] }): VNode {
  const points = pins.reduce((sum, { at }) => sum + pointsFor(round.target, at), 0);
  const figures = {
    middle: nearness(Math.abs(median(pins.map(({ at }) => at)) - round.target)),
    average: Math.round((10 * points) / pins.length) / 10,
  };
  return (
    <li class="panel">
      <h2>{quoted(round.clue)}</h2>
      <Dial needle={unused} showsNeedle={false} spectrum={round} target={round.target} wedge={WEDGE} needles={pins} />
      <SpectrumCard spectrum={round} />
      <ul class="key">
        {pins
          .filter(({ notable }) => notable)
          .map(({ seat, look, name }) => (
            <li key={seat}>
              <Face look={look} /> <bdi class="clipped">{name}</bdi>
            </li>
          ))}
      </ul>
      <p class="unseen">{t("prepare.target_at", { percent: percent(round.target) })}</p>
      {pins.length > 1 && <small>{t("author.figures", figures)}</small>}
    </li>
  );
}
