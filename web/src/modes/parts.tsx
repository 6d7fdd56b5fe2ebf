import type { VNode } from "preact";
import { t } from "../i18n";
import type { SeatView, Standing } from "../protocol";
import { Avatar } from "../session/Avatar";
import type { PlayView } from "../session/selectors";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";

export const cheer = (wedge: number | null): string => t(`reveal.wedge_${(wedge ?? 0) as 0 | 2 | 3 | 4}`);

export const groupVerdict = (wedge: number | null, count = 0): string =>
  `${cheer(wedge)}\n${count ? t("reveal.points", { count }) : t("reveal.no_points")}`;

interface TrackProps {
  /** Whose points land here. */
  side?: string;
  icon?: IconName;
  label: string;
  value: number | string;
  filled?: number;
  /** Left out where there is no goal to fill towards. */
  length?: number;
  active?: boolean;
  own?: SeatView;
}

const MOST_PIPS = 16;

export function Track({ side = "", icon, label, value, filled = 0, length = 0, active, own }: TrackProps): VNode {
  const pips = Math.min(length, MOST_PIPS);
  const lit = length > MOST_PIPS ? Math.floor((filled * pips) / length) : filled;
  return (
    <div class={classes("track", side, active && "active", !pips && "bare")}>
      {icon && <Icon name={icon} />}
      <span class="side-name">
        <span class="clipped">{label}</span> {own && <Avatar seat={own} />}
        {own && <span class="unseen">{t("players.you")} </span>}
      </span>
      <strong key={value} data-score={side}>
        {value}
      </strong>
      <span class="pips">
        {[...Array(pips).keys()].map((pip) => (
          <i key={pip} class={pip < lit ? "on" : undefined} />
        ))}
      </span>
    </div>
  );
}

export function RoundTrack({ view: { game, reveal } }: { view: PlayView }): VNode {
  const { rounds } = game.rules;
  const round = Math.min(game.played + (reveal ? 0 : 1), rounds);
  return <Track side="count" label={t("score.round")} value={`${round}/${rounds}`} filled={round} length={rounds} />;
}

/** Level scores share a place. */
export function placeOf({ scores }: Standing, side: string): number {
  return Object.values(scores).filter((score) => score > (scores[side] ?? 0)).length + 1;
}
