import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Reading } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Arrival } from "./Arrival";
import type { Choices } from "./api";
import { change, draft } from "./draft";
import { EncodingChoice } from "./EncodingChoice";
import { addPasted, bringIn, importing, importTrouble, pasting, readAgain, source } from "./importing";
import { LayoutChoice } from "./LayoutChoice";
import { Upload } from "./Upload";
import { findingText } from "./wording";

export function Import(): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const trouble = useRef<HTMLParagraphElement>(null);
  const { pasted } = draft.value;
  const current = source.value;
  useLayoutEffect(() => {
    // The paste may have been into a row far below.
    if (importTrouble.value) trouble.current?.scrollIntoView({ block: "nearest" });
  }, [importTrouble.value]);
  function togglePasting(): void {
    pasting.value = !pasting.value;
    requestAnimationFrame(() => box.current?.focus());
  }
  function add(): Promise<void> {
    box.current?.closest("section")?.focus({ preventScroll: true });
    return addPasted(pasted);
  }
  return (
    <>
      <div class="pair">
        <Button pressed={pasting.value} onPress={togglePasting}>
          <Icon name="paste" /> {t("cards.paste")}
        </Button>
        <Upload busy={importing.value} onFile={bringIn} />
      </div>
      {pasting.value && (
        <>
          <textarea
            ref={box}
            class="field text-box paste-box"
            dir="auto"
            rows={5}
            aria-label={t("cards.paste")}
            placeholder={t("cards.paste_note")}
            value={pasted}
            onInput={(event) => change({ pasted: event.currentTarget.value })}
          />
          <Button look="main" disabled={!pasted.trim()} onPress={add}>
            {t("cards.add")}
          </Button>
        </>
      )}
      <p ref={trouble} class="trouble-text" role="alert">
        {importTrouble.value}
      </p>
      <Arrival />
      {current && (
        <Guesses
          reading={current.reading}
          choices={current.choices}
          onChange={(choices) => readAgain(current, choices)}
        />
      )}
    </>
  );
}

interface GuessesProps {
  reading: Reading;
  choices: Choices;
  onChange(choices: Choices): unknown;
}

function Guesses({ reading, choices, onChange }: GuessesProps): VNode {
  const { notes, layout } = reading;
  return (
    <div class="panel guesses">
      <div role="status">
        {[...new Set(notes.map(findingText))].map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {layout && (
        <details>
          <summary>{t("cards.layout")}</summary>
          <LayoutChoice reading={reading} onChange={(chosen) => onChange({ ...chosen, encoding: choices.encoding })}>
            <EncodingChoice
              reading={reading}
              chosen={choices.encoding}
              onChange={(encoding) => onChange({ ...choices, encoding })}
            />
          </LayoutChoice>
        </details>
      )}
    </div>
  );
}
