import type { VNode } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { Avatar } from "../../session/Avatar";
import { waitText } from "../../session/waiting";
import { classes } from "../../ui/classes";
import { PuzzleNote } from "../lobby/ModeChoice";
import { Invite } from "../parts/Invite";
import { Roster } from "../parts/Roster";
import { Backdrop } from "./Backdrop";
import { Lesson } from "./Lesson";
import "./displayLobby.css";

/** A whole class fits. Five or six teams have two rows of three each. */
const [PLACES, PLACES_IN_MANY_TEAMS] = [32, 30];
/** More than this need a fourth row. */
const THREE_ROWS = 24;
/** So few that their faces can be large. */
const FEW = 8;
/** With more than this, the lesson gives way to the players. */
const EARLY_COMERS = 2;

export function DisplayLobby({ view }: { view: View }): VNode {
  const { seats, room } = view;
  const teaching = seats.length <= EARLY_COMERS && !room.puzzle;
  const exceeds = (most: number): boolean =>
    seats.length > most || room.teams.some(({ id }) => seats.filter(({ team }) => team === id).length > most / 2);
  return (
    <main class={classes("display-lobby", !exceeds(FEW) && "roomy", exceeds(THREE_ROWS) && "full")}>
      <Backdrop colour="star" />
      <div class="stack">
        <h1>Wavedial</h1>
        <Invite view={view} />
      </div>
      {teaching ? <Lesson /> : <Players view={view} />}
      <footer class="strip">
        {teaching &&
          seats.map((seat) => (
            <p key={seat.id} class="early-comer">
              <Avatar seat={seat} /> <bdi class="clipped">{seat.name}</bdi>
            </p>
          ))}
        <p class="status" role="status">
          {waitText(view) || t("display.first_is_host")}
        </p>
      </footer>
    </main>
  );
}

function Players({ view }: { view: View }): VNode {
  const { mode } = view.room.settings;
  return (
    <div class="stack people">
      {view.room.puzzle ? (
        <PuzzleNote view={view} />
      ) : (
        <>
          <h2>{t(`mode.${mode}`)}</h2>
          <p class="soft">{t(`mode.${mode}_note`)}</p>
        </>
      )}
      <Roster view={view} most={view.room.teams.length > 4 ? PLACES_IN_MANY_TEAMS : PLACES} />
    </div>
  );
}
