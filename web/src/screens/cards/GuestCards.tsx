/** The cards that guests write for tonight: the host's switch, everyone's form, and the host's review. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { wellFormed } from "../../net/api";
import { GUEST_CARDS_EACH, GUEST_END_LENGTH, type GuestCardView, type View } from "../../protocol";
import { may, nameOf } from "../../session/selectors";
import { act, latestView, onLeaving } from "../../session/session";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/Choices";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { confirm, Sheet } from "../../ui/Sheet";
import { endUndo, offerUndo, UndoBar } from "../../ui/undo";
import { Ends } from "./parts";
import { endsText } from "./wording";
import "./cards.css";

const BLANK = { left: "", right: "" };

/** It outlasts the sheet, which a turn may interrupt. */
const typed = signal(BLANK);

/** The server cannot bring a card back, so while Undo is on offer it is only hidden. */
const going = signal<readonly number[]>([]);

onLeaving(() => {
  typed.value = BLANK;
  going.value = [];
});

const staying = ({ you }: View): GuestCardView[] => you.guest_cards.filter(({ id }) => !going.value.includes(id));

function drop({ id, spectrum }: GuestCardView): void {
  function stopHiding(): void {
    going.value = going.value.filter((other) => other !== id);
  }
  async function finish(): Promise<void> {
    const isThere = latestView.peek()?.you.guest_cards.some((card) => card.id === id);
    if (isThere) await act({ type: "review_card", card: id, kept: false });
    stopHiding();
  }
  going.value = [...going.value, id];
  offerUndo({ done: t("cards.was_removed"), what: endsText(spectrum), undo: stopHiding, finish });
}

export function GuestCards({ view }: { view: View }): VNode {
  return (
    <Sheet title={t("cards.guests")}>
      <div class="cards">
        <div class="stack scrolling">
          <GuestWriting view={view} />
        </div>
        <UndoBar />
      </div>
    </Sheet>
  );
}

export function GuestWriting({ view }: { view: View }): VNode {
  const on = view.room.settings.guest_cards;
  const cards = staying(view);
  const hidden = view.you.guest_cards.filter((card) => card.dealt && !cards.includes(card)).length;
  async function turn(wanted: boolean): Promise<void> {
    const question = { title: t("cards.guests"), detail: t("cards.guests_off"), yes: t("confirm") };
    if (wanted || !cards.length || (await confirm(question))) await act({ type: "configure", guest_cards: wanted });
  }
  return (
    <>
      {view.you.owner && may(view, "configure") ? (
        <Switch on={on} note={t("cards.guests_note")} onChange={turn}>
          {t("cards.guests_switch")}
        </Switch>
      ) : (
        <p class="soft">{t(on ? "cards.write_note" : "refusal.switched_off")}</p>
      )}
      <Writing view={view} />
      {on && (
        <p class="dealing" role="status">
          <small>{t("cards.in_play")}</small> <b>{t("cards.count", { count: view.room.guest_cards - hidden })}</b>
        </p>
      )}
      <ul class="card-list">
        {[...cards].reverse().map((card) => (
          <Written key={card.id} view={view} card={card} />
        ))}
      </ul>
    </>
  );
}

function Writing({ view }: { view: View }): VNode | null {
  const [picked, setPicked] = useState("");
  const first = useRef<HTMLInputElement>(null);
  const second = useRef<HTMLInputElement>(null);
  const writers = view.you.seats.filter(({ actions }) => actions.includes("write_card")).map(({ id }) => id);
  const seat = writers.includes(picked) ? picked : writers[0];
  if (!seat) return null;
  const written = staying(view).filter((card) => card.seat === seat).length;

  async function write(author: string): Promise<void> {
    const sent = typed.value;
    if (!sent.left.trim() || !sent.right.trim()) return (sent.left.trim() ? second : first).current?.focus();
    endUndo(); // A hidden card would count as a repeat, and towards the limit.
    const ends = { left: wellFormed(sent.left), right: wellFormed(sent.right) };
    if (!(await act({ type: "write_card", seat: author, ...ends })) || typed.value !== sent) return;
    typed.value = BLANK;
    first.current?.focus();
  }

  return (
    <Form class="stack guest-form" onSend={() => write(seat)}>
      {writers.length > 1 && (
        <Select
          label={t("cards.author")}
          value={seat}
          options={writers.map((id) => [id, nameOf(view, id)])}
          onChange={setPicked}
        />
      )}
      {(["left", "right"] as const).map((end) => (
        <input
          key={end}
          ref={end === "left" ? first : second}
          class={`field ${end}-end`}
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={GUEST_END_LENGTH}
          aria-label={t(`cards.${end}`)}
          placeholder={t(`cards.example.${end}`)}
          value={typed.value[end]}
          onInput={(event) => {
            typed.value = { ...typed.value, [end]: event.currentTarget.value };
          }}
        />
      ))}
      <Button look="main" disabled={written >= GUEST_CARDS_EACH}>
        {t("cards.write", { number: written, most: GUEST_CARDS_EACH })}
      </Button>
    </Form>
  );
}

function Written({ view, card }: { view: View; card: GuestCardView }): VNode {
  const approve = (): Promise<unknown> => act({ type: "review_card", card: card.id, kept: true });
  const reviews = may(view, "review_card");
  return (
    <li class="written">
      <Ends card={card.spectrum} />
      <div class="line">
        <small>
          <bdi>{nameOf(view, card.seat)}</bdi> · {t(card.dealt ? "cards.in_play" : "cards.waiting")}
        </small>
        {reviews && view.you.host && !card.dealt && (
          <Button look="main" icon="check" label={t("cards.keep", { ...card.spectrum })} onPress={approve} />
        )}
        {reviews && (
          <Button look="quiet" label={t("cards.drop", { ...card.spectrum })} onPress={() => drop(card)}>
            <Icon name="bin" />
          </Button>
        )}
      </div>
    </li>
  );
}
