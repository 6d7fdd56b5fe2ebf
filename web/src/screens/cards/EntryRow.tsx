import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { type Checked, isBlank } from "./checking";
import { edit, remove } from "./draft";
import { addPasted } from "./importing";
import { findingText } from "./wording";

interface Props {
  row: Checked;
  banned: boolean;
  /** Told the row's id while it is typed in, and null when the focus leaves it. */
  onTyping(id: number | null): void;
  onPastLast(): void;
}

export function EntryRow({ row: { entry, number, kept, finding }, banned, onTyping, onPastLast }: Props): VNode {
  const note = banned && kept ? t("cards.banned_here") : finding && findingText(finding);
  const noteId = `card-note-${entry.id}`;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const field = event.currentTarget as HTMLTextAreaElement;
    const fields = [...(field.closest("ol")?.querySelectorAll("textarea") ?? [])];
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else onPastLast();
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    addPasted(text);
  }

  return (
    <li
      class={note ? `entry ${kept ? "doubtful" : "faulty"}` : "entry"}
      onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node) || onTyping(null)}
    >
      <small aria-hidden="true">{number}</small>
      <span class="two-ends">
        {(["left", "right"] as const).map((end) => (
          <span key={end} data-text={entry[end]}>
            <textarea
              rows={1}
              dir="auto"
              enterkeyhint="next"
              aria-label={`${t(`cards.${end}`)} ${number}`}
              aria-invalid={Boolean(finding) && !kept}
              aria-describedby={note ? noteId : undefined}
              placeholder={t(`cards.${end}`)}
              value={entry[end]}
              onInput={(event) => {
                onTyping(entry.id);
                edit(entry, { [end]: event.currentTarget.value });
              }}
              onKeyDown={onKeyDown}
              onPaste={onPaste}
            />
          </span>
        ))}
      </span>
      {!isBlank(entry) && (
        <Button
          look="quiet"
          icon="close"
          label={t("cards.remove", { number })}
          onPress={() => {
            document.activeElement?.closest("li")?.nextElementSibling?.querySelector("button")?.focus();
            remove(entry);
          }}
        />
      )}
      {note && <p id={noteId}>{note}</p>}
    </li>
  );
}
