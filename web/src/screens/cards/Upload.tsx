import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { CARD_FILE_BYTES } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

/** Picks a file of cards or rounds. */
export function Upload({ busy, onFile }: { busy?: boolean; onFile(file: Blob, name: string): unknown }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // A copy, since a file that is saved again can no longer be read. One byte past the limit is enough to refuse it.
    const start = file.slice(0, CARD_FILE_BYTES + 1);
    const copy = await start.arrayBuffer().catch(() => "");
    input.value = "";
    onFile(new Blob([copy]), file.name);
  }
  return (
    <>
      <Button onPress={() => picker.current?.click()}>
        {busy ? <span class="spinner" /> : <Icon name="upload" />} {t("cards.upload")}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
