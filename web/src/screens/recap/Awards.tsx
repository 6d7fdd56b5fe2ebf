import type { VNode } from "preact";
import type { Award, Story } from "../../protocol";
import { type PlayView, seatOf } from "../../session/selectors";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { SmallDial } from "./PastTurns";
import { awardClue, awardFeat, awardTitle, turnOf } from "./story";

const AWARD_ICONS = { best_clue: "star", wildest_miss: "miss", in_tune: "wave", applause: "star" } as const;

interface Props {
  view: PlayView;
  story: Story;
  awards: readonly Award[];
}

export function Awards({ view, story, awards }: Props): VNode {
  return (
    <ul class="awards stack">
      {awards.map((award) => {
        const [turn, seat] = [turnOf(story, award), seatOf(view, award.seat)];
        return (
          <li key={award.kind} class="award panel">
            {seat ? <Face look={seat} /> : <Icon name={AWARD_ICONS[award.kind]} />}
            <div>
              <strong>{awardTitle(view, story, award)}</strong>
              <small>{awardClue(story, award)}</small> <small>{awardFeat(award)}</small>
            </div>
            {turn && (
              <SmallDial
                view={view}
                turn={turn}
                only={award.kind === "wildest_miss" ? turn.dials[award.seat] : undefined}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
