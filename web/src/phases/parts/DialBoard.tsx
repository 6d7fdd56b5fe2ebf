import type { ComponentProps, VNode } from "preact";
import { Dial } from "../../dial/Dial";
import type { Pin } from "../../dial/parts";
import { SpectrumCard } from "../../dial/SpectrumCard";
import { MODES, type Reveal } from "../../protocol";
import { colourOf, lookOf } from "../../session/Avatar";
import { extremesOf, isMine, isShared, ownTeam, type PlayView, seesAsPupil, teamWithId } from "../../session/selectors";
import { Timer } from "../../session/Timer";
import { Toasts } from "../../ui/toasts";
import { needle } from "./needle";

const ANYBODY = { look: { face: null, colour: null }, colour: "var(--soft)" };

/** Positions by seat or by team. */
export function pinsOf(view: PlayView, positions: Readonly<Record<string, number>>): Pin[] {
  return Object.entries(positions).map(([seat, at]) => {
    const team = teamWithId(view, seat);
    const own = team ? team === ownTeam(view) : isMine(view, seat) && !isShared(view);
    return { seat, at, own, icon: team, look: lookOf(seat), colour: colourOf(seat) };
  });
}

export function needlesOf(view: PlayView, reveal: Reveal): Pin[] {
  const { nearest, wildest } = extremesOf(view, reveal);
  const notable = [nearest[0], wildest[0]];
  // A pupil's face is their name.
  const spared = (seat: string): boolean => seesAsPupil(view) && !reveal.points[seat] && !nearest.includes(seat);
  return pinsOf(view, reveal.dials).map((pin) => ({
    ...pin,
    notable: notable.includes(pin.seat),
    ...(spared(pin.seat) && !pin.icon && !pin.own && ANYBODY),
  }));
}

type Props = { view: PlayView; hasToasts?: boolean } & Partial<ComponentProps<typeof Dial>>;

/** The dial with its card and timer, as the turn has it unless told otherwise. */
export function DialBoard({ view, hasToasts = true, ...dial }: Props): VNode {
  const { spectrum = view.turn.spectrum } = dial;
  return (
    <div class="board" data-subject={view.turn.id}>
      <div>
        <Dial
          needle={needle}
          target={null}
          wedge={view.game.rules.wedge}
          bullseye={MODES[view.game.mode].bullseye}
          {...dial}
          spectrum={spectrum}
        />
        <SpectrumCard spectrum={spectrum} />
        {hasToasts && <Toasts place="dial" />}
        {view.clock && <Timer clock={view.clock} />}
      </div>
    </div>
  );
}
