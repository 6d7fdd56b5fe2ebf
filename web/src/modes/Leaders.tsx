import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";
import { Avatar } from "../session/Avatar";
import type { ScoreProps } from "../session/screens";
import { isMine, isShared, nameOf, rankable, seatOf, seesAsPupil } from "../session/selectors";
import { isDisplay } from "../session/session";
import { Button } from "../ui/Button";
import { leadingRows } from "./leading";
import { placeOf } from "./parts";

const ROWS = 7;
const BRIEF_ROWS = 3;

/** The players in order, with this device's own always among them. */
export function Leaders({ view, standing, brief }: ScoreProps & { brief?: boolean }): VNode {
  const everybody = useSignal(false);
  const own = brief && isShared(view) ? [] : view.you.seats.map(({ id }) => id);
  const ranked = rankable(view, standing.scores);
  const listed = Object.entries(standing.scores).filter(([id]) => id in ranked || own.includes(id));
  const rows = leadingRows(Object.fromEntries(listed), own, everybody.value ? Infinity : brief ? BRIEF_ROWS : ROWS);
  const count = Object.keys(standing.scores).length;
  const toggle = (): void => {
    everybody.value = !everybody.value;
  };
  return (
    <>
      <ol class={brief ? "leaders brief" : "leaders"} aria-label={t("score.leaders")}>
        {rows.map(([id = "", ...tied]) => {
          const seat = tied.length || brief ? undefined : seatOf(view, id);
          return (
            <li key={id} class={!tied.length && isMine(view, id) && !isShared(view) ? "own" : undefined}>
              <span>{placeOf(standing, id)}</span>
              {seat && <Avatar seat={seat} />}
              <bdi class="clipped">{tied.length ? t("score.tied", { count: tied.length + 1 }) : nameOf(view, id)}</bdi>
              <strong>{standing.scores[id]}</strong>
            </li>
          );
        })}
      </ol>
      {!brief && !isDisplay.value && !seesAsPupil(view) && count > ROWS && (
        <Button look="quiet" pressed={everybody.value} onPress={toggle}>
          {t("score.everybody", { count })}
        </Button>
      )}
    </>
  );
}
