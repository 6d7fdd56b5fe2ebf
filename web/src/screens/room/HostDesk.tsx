/** The game as a host without a seat follows it: who is awaited, who is in, the scores, and the one way on. */

import type { VNode } from "preact";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import { phaseOf } from "../../phases";
import { Avatar } from "../../session/Avatar";
import { rescue } from "../../session/rescues";
import { may, type PlayView } from "../../session/selectors";
import { act } from "../../session/session";
import { showSheet } from "../../session/sheets";
import { Timer } from "../../session/Timer";
import { Button } from "../../ui/Button";
import { Roster } from "../parts/Roster";
import { TopBar } from "../parts/TopBar";
import "./hostDesk.css";

/** A reveal or a ruling is on the turn screen, whose button is then the one way on. */
export const isAtDesk = ({ you, turn, reveal }: PlayView): boolean =>
  you.host && !you.seats.length && !(reveal || turn.stuck || turn.challenger || you.proposals.length);

export function HostDesk({ view }: { view: PlayView }): VNode {
  const [phase, mode] = [phaseOf(view), screenOf(view)];
  const { kicker, title } = phase.words({ view, mode });
  const { turn, game, clock } = view;
  const step = rescue(view, "move_on") ?? rescue(view, "skip");
  const hasDial = turn.phase === "dial" || turn.phase === "call";
  const paused = Boolean(clock?.paused);
  return (
    <div class="page desk" data-phase={turn.phase}>
      <TopBar view={view}>
        <mode.Score view={view} standing={game.standing} />
      </TopBar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <main class="scroll" tabIndex={0}>
        <div class="stack">
          <header>
            <p class="soft">{kicker}</p>
            <h1>{title}</h1>
            {clock && !hasDial && <Timer clock={clock} />}
          </header>
          {hasDial && phase.board(view)}
        </div>
        <div class="stack">
          <Awaited view={view} />
          {mode.Aside && <mode.Aside view={view} standing={game.standing} />}
          <Roster view={view} />
        </div>
      </main>
      <footer class="pair">
        {may(view, "pause") && (
          <Button look={paused ? "main" : "plain"} onPress={() => act({ type: "pause", paused: !paused })}>
            {t(paused ? "host.resume" : "host.pause")}
          </Button>
        )}
        {step && !paused && (
          <Button
            key={`${turn.id} ${turn.phase}`}
            look={view.wait?.reason === "offline" ? "main" : "plain"}
            onPress={step.run}
          >
            {step.label}
          </Button>
        )}
      </footer>
    </div>
  );
}

function Awaited({ view }: { view: PlayView }): VNode | null {
  const { seats, count } = view.turn.awaited;
  if (!count) return null;
  return (
    <section class="panel desk-awaited">
      <h2>
        {t("desk.awaited")} <small>{count}</small>
      </h2>
      <ul>
        {view.seats
          .filter(({ id }) => seats.includes(id))
          .map((seat) => (
            <li key={seat.id}>
              <button
                type="button"
                class="seat"
                aria-haspopup="dialog"
                onClick={() => showSheet({ name: "player", seat: seat.id })}
              >
                <Avatar seat={seat} />
                <span>
                  <bdi class="clipped">{seat.name}</bdi> {!seat.online && <small>{t("players.away")}</small>}
                </span>
              </button>
            </li>
          ))}
      </ul>
      {count > seats.length && <small>{t("players.more", { count: count - seats.length })}</small>}
    </section>
  );
}
