import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Request } from "../../net/connection";
import { recallJson, rememberList } from "../../net/lists";
import { MODES, NAME_LENGTH, type Team } from "../../protocol";
import { openRoom } from "../../session/newRoom";
import type { RefusedName, Wishes } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { closeSheet, Sheet } from "../../ui/Sheet";
import { endUndo, offerUndo, UndoBar } from "../../ui/undo";
import { NameForm } from "../parts/NameForm";

const MOST_AT_ONCE = 24;

const placeholder = (index: number): string => t("one.placeholder", { number: index + 1 });
const namesOf = (typed: readonly string[]): string[] => typed.map((name, index) => name.trim() || placeholder(index));
const modeFor = ({ length }: readonly string[]): "teams" | "coop" =>
  length >= MODES.teams.min_players ? "teams" : "coop";

/** As they were last typed on this device, so that the same table need not type them again. */
function keptNames(): string[] {
  const kept = recallJson("one-device");
  if (!Array.isArray(kept) || kept.length < MODES.coop.min_players) return ["", "", "", ""];
  return kept.slice(0, MOST_AT_ONCE).map((name) => (typeof name === "string" ? name : ""));
}

export function OneDevice({ wishes }: { wishes: Wishes }): VNode {
  const typed = useSignal(keptNames());
  const [names, mode] = [namesOf(typed.value), modeFor(typed.value)];
  const teams: readonly Team[] = MODES[mode].teams;
  const seating = (): Request[] => [
    ...namesOf(typed.value).map((name) => ({ type: "join" as const, name })),
    { type: "configure", mode: modeFor(typed.value) },
  ];
  function set(next: string[]): void {
    typed.value = next;
    rememberList("one-device", next);
  }
  function remove(index: number): void {
    const name = typed.value[index] ?? "";
    const undo = (): void => set([...typed.value.slice(0, index), name, ...typed.value.slice(index)]);
    set(typed.value.filter((_, at) => at !== index));
    if (name.trim()) offerUndo({ done: t("cards.was_removed"), what: name, undo });
  }
  function add(): void {
    endUndo(); // The row may have been the last that there is room for.
    set([...typed.value, ""]);
  }
  const list = useRef<HTMLDivElement>(null);
  // Each name is a form of its own, so that Enter goes on to the next.
  const focusAfter = (index: number): void =>
    list.current?.querySelectorAll<HTMLElement>(".field, .main")[index + 1]?.focus();

  return (
    <Sheet title={t("one.title")}>
      <div ref={list} class="stack">
        <p class="soft">{t(`one.${mode}`)}</p>
        {typed.value.map((name, index) => {
          const team = teams[index % teams.length];
          return (
            <Form key={placeholder(index)} class={`line name-row ${team ?? ""}`} onSend={() => focusAfter(index)}>
              {team && <Icon name={team} label={t(`team.${team}`)} />}
              <Field
                label={placeholder(index)}
                limit={NAME_LENGTH}
                value={name}
                onInput={(text) => set(typed.value.map((other, at) => (at === index ? text : other)))}
              />
              <Button
                look="quiet"
                icon="close"
                label={t("players.remove", { name: names[index] ?? "" })}
                disabled={names.length <= MODES.coop.min_players}
                onPress={() => remove(index)}
              />
            </Form>
          );
        })}
        <UndoBar />
        <Button look="quiet" icon="plus" disabled={names.length >= MOST_AT_ONCE} onPress={add}>
          {t("one.add")}
        </Button>
        <Button look="main" onPress={() => openRoom(wishes, () => [...seating(), { type: "start" }])}>
          {t("lobby.start")}
        </Button>
        <Button look="quiet" onPress={() => openRoom(wishes, seating)}>
          {t("one.settings_first")}
        </Button>
      </div>
    </Sheet>
  );
}

/** Asks again for each name that the server refused, one after another. */
export function RefusedNames({
  refused,
  onMended,
}: {
  refused: readonly RefusedName[];
  onMended(): unknown;
}): VNode | null {
  const mended = useSignal(0);
  const next = refused[mended.value];
  if (!next) return null;
  function goOn(): void {
    if (++mended.value < refused.length) return;
    closeSheet();
    onMended();
  }
  return (
    <Sheet title={t("one.another_name", { name: next.typed })}>
      <NameForm
        key={next.seat}
        initial={next.typed}
        refusal={next.reason}
        label={t("players.name")}
        submit={t("players.rename")}
        request={(name) => ({ type: "rename", seat: next.seat, name })}
        onDone={goOn}
      />
    </Sheet>
  );
}
