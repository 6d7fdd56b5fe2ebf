import type { VNode } from "preact";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import type { Story } from "../../protocol";
import type { PlayView } from "../../session/selectors";
import { isDisplay } from "../../session/session";
import { chartOf } from "./chart";
import { chartName, shownLines } from "./story";

/** How the score went. */
export function ScoreChart({ view, story }: { view: PlayView; story: Story }): VNode {
  // A display is read from afar, and a smaller plot leaves its labels larger.
  const [width, height] = isDisplay.value ? [110, 85] : [230, 104];
  const goal = screenOf(view).goal?.(view);
  const { lines: all, goalY } = chartOf(story.course, goal, width, height, 17);
  const lines = shownLines(view, all);
  const described = lines.map(
    ({ side }) => `${chartName(view, side)}: ${story.course.map((scores) => scores[side]).join(", ")}`,
  );
  return (
    <svg
      class="chart panel"
      viewBox={`-6 -18 ${width + 110} ${height + 28}`}
      role="img"
      aria-label={`${t("recap.chart")}. ${described.join(". ")}`}
    >
      <path class="grid" d={`M0 ${height}H${width}`} />
      {goal && (
        <g class="goal">
          <path d={`M0 ${goalY}H${width}`} />
          <text y={goalY - 6}>{t("recap.goal", { goal })}</text>
        </g>
      )}
      {lines.map(({ side, final, path, end, labelY, colour }) => (
        <g key={side} style={{ color: colour }}>
          <path d={path} />
          <circle cx={end[0]} cy={end[1]} r="4.5" />
          <foreignObject x={width + 11} y={labelY - 9} width="93" height="18">
            <p class="clipped">
              {final} <bdi>{chartName(view, side)}</bdi>
            </p>
          </foreignObject>
        </g>
      ))}
    </svg>
  );
}
