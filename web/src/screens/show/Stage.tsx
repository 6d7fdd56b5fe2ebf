/** A turn as a TV shows it. The words, the board and the advice are the phase's own, as on a phone. */

import type { VNode } from "preact";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import { phaseOf } from "../../phases";
import { revealStep, standingShown, useRevealShow } from "../../phases/reveal/show";
import type { Team } from "../../protocol";
import { inviteBase, readable } from "../../session/invitation";
import { nameOf, type PlayView, seatOf, teamName } from "../../session/selectors";
import { classes } from "../../ui/classes";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { Toasts } from "../../ui/toasts";
import { Controls } from "../play/Controls";
import { Crew } from "../play/Crew";
import { Headline } from "../play/Headline";
import { Backdrop, colourOfRound } from "./Backdrop";
import { Moment, momentOf, teamAmong } from "./Moment";
import { LastTurn, Thinker } from "./Wait";
import "./stage.css";

export function Stage({ view }: { view: PlayView }): VNode {
  const { turn, game, reveal } = view;
  const [phase, scene] = [phaseOf(view), { view, mode: screenOf(view) }];
  useRevealShow(scene);
  const { Score, Aside } = scene.mode;
  const standing = standingShown(view);
  const team = phase.crew?.(view) ?? turn.team;
  const colour = team ?? colourOfRound(game.played - (reveal ? 1 : 0));
  const listed = phase.listed?.(view) ?? false;
  const waiting = turn.phase === "clue" && !turn.stuck;
  const writing = waiting && turn.writers.length > 0;
  const [prompt, moment] = [promptOf(view, team), momentOf(scene, colour)];
  const controls = <Controls withheld={revealStep(view) === "suspense"}>{phase.controls(scene)}</Controls>;
  return (
    <div class="frame">
      <Backdrop colour={colour} />
      <div class={classes("play stage", colour, writing && "writing", listed && "lining")} data-phase={turn.phase}>
        <header class="top-bar">
          <Score view={view} standing={standing} />
        </header>
        <main>
          <Headline {...phase.words(scene)} />
          {phase.board(view)}
          {writing ? controls : waiting && <Thinker key={turn.id} view={view} />}
          {listed && <Toasts place="turn" />}
        </main>
        {Aside ? (
          <aside class="ranking">
            <Aside view={view} standing={standing} />
          </aside>
        ) : (
          game.teams.map(({ id }) => <Crew key={id} view={view} team={id} />)
        )}
        {!game.teams.length && !Aside && !listed && <Crew view={view} team={null} />}
        {waiting && game.played > 0 && <LastTurn {...scene} />}
        <footer class={prompt ? "strip prompting" : "strip"}>
          {team && <Icon name={team} />}
          <div class="advice">
            {prompt && (
              <Fit key={prompt} class="prompt" text={prompt}>
                {prompt}
              </Fit>
            )}
            {!writing && controls}
          </div>
          <WayIn view={view} />
        </footer>
        {moment && <Moment key={moment.kind + turn.id} view={view} {...moment} />}
      </div>
    </div>
  );
}

/** What the room should do now. Nothing while the game waits for something else, which the phase then explains. */
function promptOf(view: PlayView, up: Team | null): string {
  const { step, awaited, psychic, stuck, challenger, committing } = view.turn;
  const isPerson = (seat: string): boolean => !seatOf(view, seat)?.computer;
  if (view.wait || stuck || challenger || committing || !awaited.seats.some(isPerson)) return "";
  const team = teamName(view, up);
  switch (step) {
    case "clue":
      return t("tv.give_clue", { name: nameOf(view, psychic) });
    case "write_all":
    case "write_line":
      return t("tv.write");
    case "shared_dial":
      return team ? t("tv.team_dials", { team }) : t("tv.all_dial");
    case "private_dials":
      return t("tv.own_dials");
    case "call":
      return t("tv.call", { team });
    case "arrange":
      return t("tv.arrange");
    default:
      return "";
  }
}

/** Enough for a latecomer. */
function WayIn({ view: { you, room } }: { view: PlayView }): VNode | null {
  if (!you.code || room.settings.code_hidden || room.settings.locked) return null;
  const where = t("invite.at", { address: readable(inviteBase.value) });
  return (
    <Fit class="way-in" text={where + you.code}>
      <small>{where}</small>
      <strong class={you.code.length > 7 ? "code long" : "code"}>{you.code}</strong>
    </Fit>
  );
}

/** The results stand in the winning team's colour, or in that of the last round. */
export function ResultsBackdrop({ view }: { view: PlayView }): VNode {
  return <Backdrop colour={teamAmong(view, view.game.standing.winners) ?? colourOfRound(view.game.played - 1)} />;
}
