import type { Verdict } from "../modes";
import type { Story } from "../protocol";
import { nameOf, type PlayView, rival } from "../room/reading";
import { csvFile } from "../ui/csv";
import { download } from "../ui/sharing";
import { drawPicture } from "./picture";
import { pointsOf } from "./story";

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
];

const fileName = (extension: string): string => `wavedial-${new Date().toLocaleDateString("sv")}.${extension}`;

export function saveJson(story: Story): void {
  download(fileName("json"), new Blob([`${JSON.stringify(story.record)}\n`], { type: "application/json" }));
}

/** One row a turn, and one more for each player who had a needle of their own. */
export function saveCsv(view: PlayView, story: Story): void {
  const rows = story.turns.flatMap((turn, index) => {
    const { team, spectrum, points } = turn;
    const shared = [index + 1, team, nameOf(view, turn.psychic), spectrum.left, spectrum.right, turn.clue, turn.target];
    return [
      [...shared, null, turn.dial, pointsOf(turn), turn.call, team && (points[rival(team)] ?? 0)],
      ...Object.entries(turn.dials).map(([seat, dial]) => [
        ...shared,
        nameOf(view, seat),
        dial,
        points[seat] ?? 0,
        null,
        null,
      ]),
    ];
  });
  download(fileName("csv"), csvFile([COLUMNS, ...rows]));
}

export async function savePicture(view: PlayView, story: Story, verdict: Verdict): Promise<void> {
  const canvas = drawPicture(view, story, verdict);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (picture) download(fileName("png"), picture);
}
