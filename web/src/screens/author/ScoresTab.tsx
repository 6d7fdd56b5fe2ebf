import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { GuesserResult } from "../../protocol";
import { BULLSEYE, pointsFor } from "../../puzzles/score";
import { Face } from "../../ui/Face";
import { Field } from "../../ui/Form";
import { Pager, pageOf } from "../cards/parts";
import { plain } from "../cards/search";
import type { Shown } from "./shown";
import "../cards/cards.css";

const PAGE_SIZE = 50;
const SEARCH_FROM = 12;

export function ScoresTab({ made, report, onOpen }: Shown & { onOpen(guesser: GuesserResult): void }): VNode {
  const [sought, setSought] = useState("");
  const [pageIndex, setPageIndex] = useState(0);
  const [{ guessers }, { rounds }] = [report, made];
  if (!guessers.length) {
    return (
      <>
        <p class="soft note">{t(ON_SITE ? "author.by_link" : "author.live")}</p>
        <p class="soft note">{t("author.in_room")}</p>
      </>
    );
  }
  const found = guessers.filter(({ name }) => plain(name).includes(plain(sought.trim())));
  const page = pageOf(found, PAGE_SIZE, pageIndex);
  return (
    <div class="stack">
      {(guessers.length >= SEARCH_FROM || sought) && (
        <Field label={t("author.find")} value={sought} onInput={setSought} />
      )}
      <ol class="card-list standings">
        {page.items.map((guesser) => (
          <li key={guesser.id} data-subject={guesser.id}>
            <button
              type="button"
              class={guesser.place === 1 && guesser.points ? "first" : undefined}
              onClick={() => onOpen(guesser)}
            >
              <small>{guesser.place}</small> <Face look={guesser} />
              <span>
                <bdi>{guesser.name}</bdi>{" "}
                {guesser.guessed < rounds.length && (
                  <small>{t("author.so_far", { done: guesser.guessed, total: rounds.length })}</small>
                )}{" "}
                <span class="round-marks" aria-hidden="true">
                  {rounds.map(({ target }, index) => {
                    const at = guesser.needles[index] ?? null;
                    return <i key={index} class={at === null ? undefined : `scored-${pointsFor(target, at)}`} />;
                  })}
                </span>
              </span>
              <b>
                {guesser.points}
                <small>/{BULLSEYE * rounds.length}</small>
              </b>
            </button>
          </li>
        ))}
      </ol>
      {!found.length && <p class="soft note">{t("prepare.none_found")}</p>}
      <Pager page={page} onTurn={setPageIndex} />
    </div>
  );
}
