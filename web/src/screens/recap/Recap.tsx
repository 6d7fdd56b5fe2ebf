/** One game, whole: the winners, the best clue, and then the charts and every turn. */

import type { ComponentChildren, Ref, VNode } from "preact";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import type { Story } from "../../protocol";
import type { Verdict } from "../../session/screens";
import { type PlayView, seesAsPupil } from "../../session/selectors";
import { isDisplay } from "../../session/session";
import { Button } from "../../ui/Button";
import { Awards } from "./Awards";
import { saveCsv, saveJson, savePicture } from "./exports";
import { verdictOf } from "./outcome";
import { TurnList } from "./PastTurns";
import { Podium } from "./Podium";
import { Replay } from "./Replay";
import { ScoreChart } from "./ScoreChart";

const SHORT_TITLE = 20;
const LONG_TITLE = 36;

interface Props {
  /** As the story tells it. */
  view: PlayView;
  story: Story;
  heading?: Ref<HTMLHeadingElement>;
  /** Goes after the awards. */
  children?: ComponentChildren;
}

export function Recap({ view, story, heading, children }: Props): VNode {
  const { standing } = view.game;
  const { Aside } = screenOf(view);
  const verdict = verdictOf(view);
  const { length } = verdict.title;
  const played = story.turns.length ? story : undefined;
  const best =
    played?.awards.find(({ kind }) => kind === "best_clue") ?? played?.awards.find(({ kind }) => kind === "applause");
  return (
    <>
      <header class={standing.winners[0]}>
        <h1
          ref={heading}
          class={length > LONG_TITLE ? "long" : length > SHORT_TITLE ? "medium" : undefined}
          tabIndex={-1}
        >
          {verdict.title}
        </h1>
        <p>
          {verdict.rank && <Signal {...verdict.rank} />} {verdict.detail}
        </p>
      </header>
      <Podium view={view} story={story} />
      {played && best && <Replay view={view} story={played} award={best} />}
      <div class="honours stack">
        {played && <Awards view={view} story={played} awards={played.awards.filter((award) => award !== best)} />}
        {children}
      </div>
      {played && (played.turns.length > 1 || Aside) && (
        <div class="figures stack">
          {played.turns.length > 1 && <ScoreChart view={view} story={played} />}
          {Aside && <Aside view={view} standing={standing} />}
        </div>
      )}
      {played && !isDisplay.value && (
        <div class="every-turn stack">
          <Button icon="save" onPress={() => savePicture(view, played)}>
            {t("recap.picture")}
          </Button>
          <h2>{t("recap.turns")}</h2>
          <TurnList view={view} turns={played.turns} />
          {!seesAsPupil(view) && <Exports view={view} story={played} />}
        </div>
      )}
    </>
  );
}

/** A tier, drawn as the strength of a signal. */
function Signal({ tier, tiers }: NonNullable<Verdict["rank"]>): VNode {
  const label = t("recap.tier", { tier, tiers });
  return (
    <span class="signal" role="img" aria-label={label} title={label}>
      {[...Array(tiers).keys()].map((bar) => (
        <i key={bar} class={bar < tier ? "on" : undefined} style={{ height: `${20 + (80 * bar) / (tiers - 1)}%` }} />
      ))}
    </span>
  );
}

function Exports({ view, story }: { view: PlayView; story: Story }): VNode {
  return (
    <div class="exports">
      {t("recap.data")}
      <Button look="quiet" onPress={() => saveCsv(view, story)}>
        CSV
      </Button>
      <Button look="quiet" onPress={() => saveJson(view, story)}>
        JSON
      </Button>
    </div>
  );
}
