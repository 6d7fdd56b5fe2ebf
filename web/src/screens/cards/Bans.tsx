import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Spectrum, View } from "../../protocol";
import { may } from "../../session/selectors";
import { act } from "../../session/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { endUndo, offerUndo } from "../../ui/undo";
import { fetchCards } from "./api";
import { identity } from "./checking";
import { Ends, Pager, Pending, pageOf } from "./parts";
import { matching } from "./search";
import { useFetched } from "./useFetched";
import { countText, endsText } from "./wording";

const PAGE_SIZE = 250;

const distinct = (cards: readonly Spectrum[]): Spectrum[] => [
  ...new Map(cards.map((card) => [identity(card), card])).values(),
];

async function setBan(card: Spectrum, banned: boolean): Promise<void> {
  if (!(await act({ type: "ban", left: card.left, right: card.right, banned }))) return;
  if (banned) offerUndo({ done: t("cards.was_banned"), what: endsText(card), undo: () => setBan(card, false) });
  else endUndo();
}

/** The card that has just been played is the one that people want gone. */
export function OnTheTable({ view }: { view: View }): VNode | null {
  const card = view.turn?.spectrum;
  if (!card || !may(view, "ban")) return null;
  return (
    <>
      <small>{t("cards.on_table")}</small>
      <Rows view={view} cards={[card]} />
    </>
  );
}

/** A card that is allowed again stays in the list, so that a slip can be undone. */
export function Banned({ view }: { view: View }): VNode {
  const { banned, settings } = view.room;
  const [atFirst] = useState(banned);
  const [sought, setSought] = useState("");
  // A pack that the operator has taken away has no cards to find.
  const inPlay = useFetched(() => Promise.all(settings.packs.map((id) => fetchCards(id).catch(unlessGone))));
  const listed = distinct([...atFirst, ...banned, ...(sought.trim() ? (inPlay.value ?? []).flat() : [])]);
  return (
    <>
      <Field label={t("cards.find")} value={sought} capitals="sentences" onInput={setSought} />
      {sought && !inPlay.value && <Pending trouble={inPlay.trouble} />}
      {!sought && <OnTheTable view={view} />}
      {sought || listed.length ? (
        <BanList view={view} cards={matching(listed, sought)} />
      ) : (
        <p class="soft">{t("cards.no_bans")}</p>
      )}
    </>
  );
}

function unlessGone(error: { code?: string }): Spectrum[] {
  if (error.code === "unknown_pack") return [];
  throw error;
}

interface ListProps {
  view: View;
  cards: readonly Spectrum[];
  language?: string;
}

export function BanList({ cards, ...rest }: ListProps): VNode {
  const [pageIndex, setPageIndex] = useState(0);
  const page = pageOf(cards, PAGE_SIZE, pageIndex);
  return (
    <>
      <p class="soft" role="status">
        {countText(page.total)}
      </p>
      <Rows cards={page.items} {...rest} />
      <Pager page={page} onTurn={setPageIndex} />
    </>
  );
}

function Rows({ view, cards, language }: ListProps): VNode {
  const mayBan = may(view, "ban");
  const bans = new Map(mayBan ? view.room.banned.map((card) => [identity(card), card]) : []);
  return (
    <ul class="card-list">
      {cards.map((card) => {
        const ban = bans.get(identity(card));
        return (
          <li key={identity(card)} class={ban ? "line banned" : "line"}>
            <Ends card={card} language={language} />
            {mayBan && (
              <Button
                look="quiet"
                label={t("cards.ban", { ...card })}
                pressed={Boolean(ban)}
                onPress={() => setBan(ban ?? card, !ban)}
              >
                <Icon name="ban" />
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
