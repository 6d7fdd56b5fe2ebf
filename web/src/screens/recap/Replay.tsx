import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { coloursOf } from "../../dial/SpectrumCard";
import { t } from "../../i18n";
import type { Award, Story } from "../../protocol";
import type { PlayView } from "../../session/selectors";
import { isDisplay } from "../../session/session";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { calm } from "../../ui/media";
import { SmallDial } from "./PastTurns";
import { awardClue, awardFeat, awardTitle, lookIn, turnOf } from "./story";

const LONG_CLUE = 40;

/** The turn that won an award, played again. */
export function Replay({ view, story, award }: { view: PlayView; story: Story; award: Award }): VNode | null {
  const [showing, setShowing] = useState(0);
  const turn = turnOf(story, award);
  if (!turn) return null;
  const clue = awardClue(story, award);
  return (
    <section class="replay panel">
      <p class="replay-author">
        <Face look={lookIn(view, award.seat)} />
        <span>
          <strong>{awardTitle(view, story, award)}</strong> <small>{awardFeat(award)}</small>
        </span>
        {!isDisplay.value && !calm.value && (
          <Button look="quiet" icon="eye" label={t("recap.replay")} onPress={() => setShowing(showing + 1)} />
        )}
      </p>
      {clue && <p class={clue.length > LONG_CLUE ? "replay-clue long" : "replay-clue"}>{clue}</p>}
      <SmallDial key={showing} view={view} turn={turn} replayed={!calm.value} />
      <p class="replay-card" style={coloursOf(turn.spectrum)}>
        <bdi>{turn.spectrum.left}</bdi> <bdi>{turn.spectrum.right}</bdi>
      </p>
    </section>
  );
}
