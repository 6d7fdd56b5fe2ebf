/** The recap drawn as one picture to share. */

import { BODY, FACE, sector, specks, spoke } from "../../dial/geometry";
import { isolated, t } from "../../i18n";
import { screenOf } from "../../modes";
import { DIAL_END, type Reveal, type Story } from "../../protocol";
import { nameOf, type PlayView } from "../../session/selectors";
import { shapeOf } from "../../shapes";
import { earnsPoints, pointsOf } from "../../shapes/dialled";
import { callText } from "../../shapes/shared";
import { drawingOf, type Look, paintOf } from "../../ui/Face";
import { chartOf } from "./chart";
import { verdictOf, winnersOf } from "./outcome";
import { awardText, awardTitle, chartName, shownLines } from "./story";

const WIDTH = 1080;
const MARGIN = 60;
const COLUMNS = 3;
const CELL = (WIDTH - 2 * MARGIN) / COLUMNS;
const ROW = 310;
const AWARD_ROW = 96;
const FACES_ROW = 150;
const CHART_TOP = 325;
const CHART_ROW = 265;
const MOST_FACES = 8;
/** iOS refuses a canvas much taller than this makes it. */
const MOST_TURNS = 36;

class Painter {
  private readonly theme = getComputedStyle(document.documentElement);

  constructor(readonly pen: CanvasRenderingContext2D) {}

  colour(name: string): string {
    return this.theme.getPropertyValue(`--${name.replace(/^var\(--|\)$/g, "")}`) || name;
  }

  fill(path: string, colour: string, rule?: CanvasFillRule): void {
    this.pen.fillStyle = this.colour(colour);
    this.pen.fill(new Path2D(path), rule);
  }

  stroke(path: string, colour: string, lineWidth: number): void {
    Object.assign(this.pen, { strokeStyle: this.colour(colour), lineWidth, lineCap: "round", lineJoin: "round" });
    this.pen.stroke(new Path2D(path));
  }

  face(look: Look): void {
    const [outline, dark, lines, light = ""] = drawingOf(look);
    this.fill(outline, paintOf(look));
    this.fill(light, "face");
    this.fill(dark, "ink", "evenodd");
    this.stroke(lines, "ink", 1.8);
  }

  /** Long text shrinks a little, and is then cut short. */
  write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    room: number,
    align: CanvasTextAlign = "center",
  ): void {
    const { pen } = this;
    const font = (pixels: number): string => `${colour === "soft" ? 500 : 750} ${pixels}px ${this.theme.fontFamily}`;
    Object.assign(pen, { font: font(size), fillStyle: this.colour(colour), textAlign: align });
    pen.font = font(size * Math.min(Math.max(room / pen.measureText(text).width, 0.68), 1) - 0.5);
    let shown = text;
    for (const letters = Array.from(text); pen.measureText(shown).width > room; letters.pop())
      shown = `${letters.join("")}…`;
    pen.fillText(shown, x, y);
  }

  placed(x: number, y: number, scale: number, draw: () => void): void {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.scale(scale, scale);
    draw();
    this.pen.restore();
  }
}

export function drawPicture(view: PlayView, story: Story): HTMLCanvasElement {
  const verdict = verdictOf(view);
  const turns = story.turns.slice(-MOST_TURNS);
  const winners = winnersOf(view, story).slice(0, MOST_FACES);
  const chartTop = CHART_TOP + (winners.length ? FACES_ROW : 0);
  const awardsTop = chartTop + CHART_ROW;
  const turnsTop = awardsTop + story.awards.length * AWARD_ROW + 20;
  const height = turnsTop + Math.ceil(turns.length / COLUMNS) * ROW + 40;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const painter = new Painter(canvas.getContext("2d") as CanvasRenderingContext2D);
  const [centre, room] = [WIDTH / 2, WIDTH - 2 * MARGIN];

  painter.fill(`M0 0H${WIDTH}V${height}H0z`, "ink");
  painter.write(`Wavedial · ${t(`mode.${view.game.mode}`)}`, centre, 80, 34, "soft", room);
  painter.write(verdict.title, centre, 180, 92, "action", room);
  painter.write(verdict.detail, centre, 240, 38, "face", room);
  winners.forEach((person, index, shown) => {
    const step = Math.min(room / shown.length, 200);
    const x = centre + (index - (shown.length - 1) / 2) * step;
    painter.placed(x, 325, 3.2, () => painter.face(person));
    painter.write(person.name, x, 412, 28, "face", step - 10);
  });
  painter.placed(MARGIN + 20, chartTop, 1, () => {
    const goal = screenOf(view).goal?.(view);
    const { lines, goalY } = chartOf(story.course, goal, 700, 200, 38);
    painter.stroke(`M0 200H700M0 ${goalY}H700`, "raised", 2);
    if (goal) painter.write(t("recap.goal", { goal }), 0, goalY - 10, 24, "soft", 400, "left");
    for (const { side, final, path, labelY, colour } of shownLines(view, lines)) {
      painter.stroke(path, colour, 7);
      painter.write(`${final} ${chartName(view, side)}`, 722, labelY + 11, 32, colour, 230, "left");
    }
  });
  story.awards.forEach((award, index) => {
    const y = awardsTop + 30 + index * AWARD_ROW;
    painter.write(awardTitle(view, story, award), centre, y, 36, "face", room);
    painter.write(awardText(story, award), centre, y + 38, 27, "soft", room);
  });
  turns.forEach((turn, index) => {
    const row = Math.floor(index / COLUMNS);
    const inRow = Math.min(turns.length - row * COLUMNS, COLUMNS);
    const x = centre + ((index % COLUMNS) - (inRow - 1) / 2) * CELL;
    painter.placed(x, turnsTop + row * ROW + 145, 1, () => drawTurn(painter, view, turn));
  });
  return canvas;
}

function drawTurn(painter: Painter, view: PlayView, turn: Reveal): void {
  const shape = shapeOf(turn);
  painter.placed(0, 0, 0.62, () => {
    painter.fill(BODY, "panel");
    painter.fill(sector(0, DIAL_END), "face");
    for (const { points, from, to } of shape.wedges(turn, view.game.rules.wedge)) {
      painter.fill(sector(from, to), points === 4 ? "violet" : points === 3 ? "amber" : "action");
    }
    const { needle, dots } = shape.guesses(view, turn);
    painter.stroke(specks(dots), "ink", 14);
    if (needle !== null) {
      painter.stroke(spoke(needle, 0, FACE - 20), "ink", 15);
      painter.stroke(spoke(needle, 0, FACE - 20), "needle", 9);
    }
    painter.fill("M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0", "needle");
  });
  const room = CELL - 24;
  painter.write(shape.clueText(turn), 0, 58, 29, "face", room);
  painter.write(`${turn.spectrum.left} ↔ ${turn.spectrum.right}`, 0, 88, 21, "soft", room);
  painter.write(
    `${turn.psychic ? isolated(nameOf(view, turn.psychic)) : ""} ${earnsPoints(view, turn) ? `+${pointsOf(turn)}` : ""}`,
    0,
    117,
    22,
    turn.team ?? "action",
    room,
  );
  painter.write(callText(view, turn), 0, 144, 21, "soft", room);
}
