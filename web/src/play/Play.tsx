import type { VNode } from "preact";
import { Dial } from "../dial/Dial";
import type { Pin } from "../dial/parts";
import { SpectrumCard } from "../dial/SpectrumCard";
import { t } from "../i18n";
import { screenOf } from "../modes";
import { type Direction, MODES, type Standing } from "../protocol";
import { Invite } from "../room/Invite";
import { Roster } from "../room/Roster";
import { allHere, isMine, nameOf, type PlayView, seatThatMay } from "../room/reading";
import { act, isDisplay } from "../room/session";
import { TopBar } from "../room/TopBar";
import { Chat } from "../sheets/open";
import { Fit } from "../ui/Fit";
import { roomy } from "../ui/media";
import { Controls } from "./Controls";
import { Crew } from "./Crew";
import { narrate } from "./narration";
import { needle, needleHandle } from "./needle";
import { awaitsHandover, peekedTarget, psychicOf, revealStep, useRevealShow } from "./stage";
import { Timer } from "./Timer";
import "./play.css";
import "./layouts.css";

const NAMES_BESIDE_DIAL = 40;

export function Play({ view }: { view: PlayView }): VNode {
  useRevealShow(view);
  const { kicker, title } = narrate(view);
  const { Score, Aside } = screenOf(view);
  const panels = roomy.value && !isDisplay.value && !allHere(view);
  return (
    <div class="frame">
      <div class={panels ? "play panels" : "play"} data-phase={view.turn.phase}>
        <TopBar view={view} chatInSight={panels}>
          <Score view={view} standing={standingShown(view)} />
        </TopBar>
        <main>
          <Fit class="headline" text={kicker + title}>
            <p>{kicker}</p>
            <h1 key={title}>{title}</h1>
          </Fit>
          <Board view={view} />
          <Crew view={view} />
          <Controls view={view} />
        </main>
        {panels && (
          <>
            <aside class="beside-left" aria-label={t("players.title")}>
              <Roster view={view} most={NAMES_BESIDE_DIAL} />
            </aside>
            <aside class="beside-right panel" aria-label={t("chat.title")}>
              <Chat view={view} />
            </aside>
          </>
        )}
        {isDisplay.value && (
          <aside class="display-corner">
            {Aside && <Aside view={view} standing={standingShown(view)} />}
            {view.you.code && !view.room.settings.locked && <Invite view={view} />}
          </aside>
        )}
      </div>
    </div>
  );
}

/** The score waits for the points to land. */
function standingShown(view: PlayView): Standing {
  const { standing } = view.game;
  const { reveal } = view;
  if (!reveal || revealStep(view) === "settled") return standing;
  const before = Object.entries(standing.scores).map(([side, score]) => [side, score - (reveal.points[side] ?? 0)]);
  return { ...standing, scores: Object.fromEntries(before), turns_left: null };
}

function Board({ view }: { view: PlayView }): VNode {
  const { turn, reveal, game } = view;
  const psychic = psychicOf(view);
  const ownNeedles = MODES[game.mode].own_needles;
  const spectrum = turn.spectrum ?? (psychic && !awaitsHandover(view, psychic) ? psychic.draft.spectrum : null);
  const pins = (positions: Readonly<Record<string, number>>): Pin[] =>
    Object.entries(positions).map(([seat, at]) => ({ seat, at, name: nameOf(view, seat) }));

  const [mover, marker] = [seatThatMay(view, "place"), allHere(view) ? undefined : seatThatMay(view, "mark")];
  const mark = marker && ((at: number) => void act({ type: "mark", seat: marker.id, turn: turn.id, at }));
  const ownLeaning = Object.entries(turn.leanings).find(([seat]) => isMine(view, seat))?.[1];
  const side: Direction | null | undefined = turn.phase === "call" ? (turn.call ?? ownLeaning) : null;
  const hasNeedle = ownNeedles ? Boolean(mover) || (view.you.seats[0]?.needle ?? null) !== null : turn.clue !== null;

  return (
    <div class="board">
      <div>
        <Dial
          needle={needle}
          showsNeedle={hasNeedle}
          spectrum={spectrum}
          target={reveal?.target ?? peekedTarget(psychic)}
          wedge={game.rules.wedge}
          revealing={Boolean(reveal)}
          lit={side && { side, of: turn.needle ?? 0 }}
          markers={pins(turn.markers)}
          needles={reveal && revealStep(view) !== "suspense" ? pins(reveal.dials) : []}
          handle={mover && { ...needleHandle, mark }}
        />
        <SpectrumCard spectrum={spectrum} />
        {view.clock && <Timer clock={view.clock} />}
      </div>
    </div>
  );
}
