/** What differs on screen from one mode to the next. Everything else follows from the view. */

import type { FunctionComponent } from "preact";
import type { ModeId, Reveal, Standing } from "../protocol";
import type { PlayView } from "../room/reading";
import { coop } from "./coop";
import { crowd } from "./crowd";
import { sync } from "./sync";
import { teams } from "./teams";
import "./score.css";

export interface ScoreProps {
  view: PlayView;
  /** Lags behind the view while points are on their way, and then has no count of turns left. */
  standing: Standing;
}

export interface Verdict {
  title: string;
  detail: string;
  rank?: { tier: number; tiers: number };
}

export interface ModeScreen {
  Score: FunctionComponent<ScoreProps>;
  /** More of the score than the top bar has room for. Under a phone's dial it is `brief`. */
  Aside?: FunctionComponent<ScoreProps & { brief?: boolean }>;
  /** The score that the game is played towards, if there is one. */
  goal?(view: PlayView): number;
  spokenScore(view: PlayView): string;
  verdict(view: PlayView, reveal: Reveal): Verdict;
  outcome(view: PlayView): Verdict;
}

const SCREENS: Record<ModeId, ModeScreen> = { teams, coop, sync, crowd };

export const screenOf = (view: PlayView): ModeScreen => SCREENS[view.game.mode];
