/** The files that a recap is saved as. Each is made from what is on screen, and needs no server. */

import type { Story } from "../../protocol";
import { nameOf, type PlayView, teamName } from "../../session/selectors";
import { shapeOf } from "../../shapes";
import { csvFile } from "../../ui/csv";
import { download } from "../../ui/sharing";
import { drawPicture } from "./picture";

type BySide = Record<string, number>;

/** The parts of a game record that name teams. */
interface GameRecord {
  teams?: string[];
  totals: BySide;
  turns: { dials?: BySide }[];
}

const COLUMNS = [
  "turn",
  "team",
  "psychic",
  "left",
  "right",
  "clue",
  "target",
  "player",
  "dial",
  "points",
  "call",
  "call_points",
  "total",
] as const;

const fileName = ({ ended_at }: Story, extension: string): string =>
  `wavedial-${new Date(ended_at ?? Date.now()).toLocaleDateString("sv")}.${extension}`;

/** By id. They are a record's keys, so an unnamed team gives way if another has taken its usual name. */
function teamNames(view: PlayView): Map<string, string> {
  const { teams } = view.game;
  return new Map(
    teams.map(({ id, name }) => {
      let shown = teamName(view, id);
      while (!name && teams.some((other) => other.name === shown)) shown += "'";
      return [id, shown];
    }),
  );
}

/** The server's record has the bare id of an unnamed team, since it does not know the reader's language. */
function recordOf(view: PlayView, story: Story): GameRecord {
  const record = story.record as unknown as GameRecord;
  const { teams, totals, turns } = record;
  if (!teams) return record;
  const shown = [...teamNames(view).values()];
  const renamed = (sides: BySide): BySide =>
    Object.fromEntries(Object.entries(sides).map(([side, value]) => [shown[teams.indexOf(side)] ?? side, value]));
  return {
    ...record,
    teams: shown,
    totals: renamed(totals),
    turns: turns.map((turn) => (turn.dials ? { ...turn, dials: renamed(turn.dials) } : turn)),
  };
}

export function saveJson(view: PlayView, story: Story): void {
  const text = `${JSON.stringify(recordOf(view, story))}\n`;
  download(fileName(story, "json"), new Blob([text], { type: "application/json" }));
}

export function saveCsv(view: PlayView, story: Story): void {
  const teams = teamNames(view);
  const named = (side?: string | null): string | null => (side ? (teams.get(side) ?? nameOf(view, side)) : null);
  const rows = story.turns.flatMap((turn, index) =>
    shapeOf(turn)
      .rows(view, turn)
      .map((row) => ({
        ...row,
        ...turn.spectrum,
        turn: index + 1,
        team: named(turn.team),
        psychic: named(row.psychic),
        player: named(row.player),
        total: view.game.standing.scores[row.scorer ?? ""],
      })),
  );
  const cells = rows.map((row) => COLUMNS.map((column) => row[column] ?? null));
  download(fileName(story, "csv"), csvFile([[...COLUMNS], ...cells]));
}

export async function savePicture(view: PlayView, story: Story): Promise<void> {
  const canvas = drawPicture(view, story);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (picture) download(fileName(story, "png"), picture);
}
