import type { VNode } from "preact";
import { BODY, BOX, degrees, FACE, percent, sector, specks, VIEW_BOX } from "../../dial/geometry";
import { t } from "../../i18n";
import { DIAL_END, type Reveal } from "../../protocol";
import { nameOf, type PlayView, teamName } from "../../session/selectors";
import { shapeOf } from "../../shapes";
import { earnsPoints, pointsOf } from "../../shapes/dialled";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { lookIn, useStory } from "./story";
import "./recap.css";
import "./layouts.css";

/** The cover is not drawn below the hub, where it turns away to. */
const ABOVE_HUB = { ...BOX, height: -BOX.y, viewBox: `${BOX.x} ${BOX.y} ${BOX.width} ${-BOX.y}` };

interface SmallDialProps {
  view: PlayView;
  turn: Reveal;
  /** The one guess to draw. */
  only?: number;
  /** The needle swings to its place, and then the screen opens. */
  replayed?: boolean;
}

export function SmallDial({ view, turn, only, replayed }: SmallDialProps): VNode {
  const { needle, dots } = only === undefined ? shapeOf(turn).guesses(view, turn) : { needle: only, dots: [] };
  const target = shapeOf(turn).targets(turn).map(percent).join("%, ");
  const label = needle === null ? t("recap.target", { target }) : t("recap.dial", { target, needle: percent(needle) });
  return (
    <svg class="small-dial" viewBox={VIEW_BOX} role="img" aria-label={label}>
      <path class="body" d={BODY} />
      <path class="face" d={sector(0, DIAL_END)} />
      {shapeOf(turn)
        .wedges(turn, view.game.rules.wedge)
        .map(({ points, from, to }) => (
          <path key={from} class={`wedge worth-${points}`} d={sector(from, to)} />
        ))}
      {replayed && (
        <svg {...ABOVE_HUB} aria-hidden="true">
          <path class="replay-cover" d={sector(0, DIAL_END, FACE + 1)} />
        </svg>
      )}
      {dots.length > 0 && <path class="specks" d={specks(dots)} />}
      {needle !== null && (
        <g class={replayed ? "replay-needle" : undefined} style={{ "--upright": `${-degrees(needle)}deg` }}>
          <rect
            class="needle"
            x="-8"
            y={16 - FACE}
            width="16"
            height={FACE - 16}
            rx="8"
            transform={`rotate(${degrees(needle)})`}
          />
        </g>
      )}
      <circle class="hub" r="26" />
    </svg>
  );
}

function Footnote({ view, turn }: { view: PlayView; turn: Reveal }): VNode | null {
  const Shaped = shapeOf(turn).Footnote;
  return Shaped ? <Shaped view={view} turn={turn} /> : null;
}

export function TurnList({ view, turns }: { view: PlayView; turns: readonly Reveal[] }): VNode {
  return (
    <ol class="turns">
      {turns.map((turn) => (
        <li key={turn.turn} class={`panel ${turn.team ?? ""}`}>
          <SmallDial view={view} turn={turn} />
          <div>
            <strong>{shapeOf(turn).clueText(turn)}</strong>
            <small>
              <bdi>{turn.spectrum.left}</bdi> <Icon name="across" label="↔" /> <bdi>{turn.spectrum.right}</bdi>
            </small>
            <small class="author">
              {turn.team && <Icon name={turn.team} label={teamName(view, turn.team)} />}
              {turn.psychic && <Face look={lookIn(view, turn.psychic)} />}
              {turn.psychic && <bdi class="clipped">{nameOf(view, turn.psychic)}</bdi>}
            </small>
            <Footnote view={view} turn={turn} />
          </div>
          {earnsPoints(view, turn) && <b>+{pointsOf(turn)}</b>}
        </li>
      ))}
    </ol>
  );
}

export function PastTurns({ view }: { view: PlayView }): VNode {
  const story = useStory(view, view.game.id);
  return <TurnList view={view} turns={[...(story?.turns ?? [])].reverse()} />;
}
