/** Rounds from a file or a paste. They are shown first, and nothing joins the draft until Add or Replace. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { fetchJson } from "../../net/api";
import type { RoundsReading } from "../../protocol";
import { MOST_ROUNDS } from "../../puzzles/puzzle";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Choices";
import { closeSheet, Sheet } from "../../ui/Sheet";
import { refusalText } from "../../ui/toasts";
import { offerUndo } from "../../ui/undo";
import { EncodingChoice } from "../cards/EncodingChoice";
import { Upload } from "../cards/Upload";
import { findingText } from "../cards/wording";
import { RoundLine } from "../parts/RoundLine";
import { addRounds, changeDraft, draftOf, newRound } from "./drafts";

type Choices = Partial<Record<"scale" | "sheet" | "encoding", string>>;

interface Arrival {
  file: Blob;
  isPaste: boolean;
  choices: Choices;
  reading: RoundsReading;
}

export function RoundsImport({ draftId }: { draftId: string }): VNode {
  const { pasted, language } = draftOf(draftId);
  const [arrival, setArrival] = useState<Arrival | null>(null);
  const [trouble, setTrouble] = useState("");
  const [busy, setBusy] = useState(false);
  async function read(file: Blob, isPaste: boolean, choices: Choices = {}): Promise<void> {
    setBusy(true);
    try {
      const query = new URLSearchParams({ ...choices, language });
      const reading = await fetchJson<RoundsReading>(`api/puzzles/read?${query}`, { method: "POST", body: file });
      setTrouble(reading.refusal ? findingText(reading.refusal) : "");
      if (!reading.refusal) setArrival({ file, isPaste, choices, reading });
    } catch (error) {
      setTrouble(refusalText(error));
    }
    setBusy(false);
  }
  const alert = trouble && (
    <p class="trouble-text" role="alert">
      {trouble}
    </p>
  );
  if (arrival) {
    const { file, isPaste, choices, reading } = arrival;
    const choose = (more: Choices): Promise<void> => read(file, isPaste, { ...choices, ...more });
    return (
      <Sheet title={t(reading.scales.length ? "import.scale" : "prepare.import")}>
        {alert}
        {reading.scales.length ? (
          <ScaleQuestion reading={reading} onAnswer={(scale) => choose({ scale: String(scale) })} />
        ) : (
          <Preview draftId={draftId} arrival={arrival} onChoose={choose} />
        )}
        <Button look="quiet" onPress={() => setArrival(null)}>
          {t("cards.back")}
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("prepare.import")}>
      <p class="soft">{t("import.how")}</p>
      <textarea
        class="field text-box"
        dir="auto"
        rows={5}
        aria-label={t("cards.paste")}
        placeholder={t("import.example")}
        value={pasted}
        onInput={({ currentTarget: { value } }) => changeDraft(draftId, () => ({ pasted: value }))}
      />
      {alert}
      <div class="pair">
        <Upload onFile={(file) => read(file, false)} />
        <Button look="main" disabled={!pasted.trim()} onPress={() => read(new Blob([pasted]), true)}>
          {busy && <span class="spinner" />}
          {t("import.read")}
        </Button>
      </div>
    </Sheet>
  );
}

function ScaleQuestion({ reading, onAnswer }: { reading: RoundsReading; onAnswer(scale: number): unknown }): VNode {
  const targets = reading.rows.flatMap(({ written }) => written || []).join(" · ");
  return (
    <>
      <p>{t("import.scale_note", { targets })}</p>
      {reading.scales.map((scale) => (
        <Button key={scale} icon="across" onPress={() => onAnswer(scale)}>
          {t("import.from_to", { most: scale })}
        </Button>
      ))}
    </>
  );
}

interface PreviewProps {
  draftId: string;
  arrival: Arrival;
  onChoose(choices: Choices): unknown;
}

function Preview({ draftId, arrival: { reading, choices, isPaste }, onChoose }: PreviewProps): VNode {
  const { rows, notes, sheets } = reading;
  const { rounds: before } = draftOf(draftId);
  const fits = before.length + rows.length <= MOST_ROUNDS;
  const skipped = notes.flatMap(({ code, params }) => (code === "sheet_skipped" ? [params.sheet] : []));
  function accept(replacing: boolean): void {
    if (replacing) {
      changeDraft(draftId, () => ({ rounds: rows.map(newRound) }));
      const what = t("prepare.rounds", { count: before.length });
      offerUndo({ done: t("cards.was_removed"), what, undo: () => changeDraft(draftId, () => ({ rounds: before })) });
    } else if (!addRounds(draftId, rows.map(newRound))) return;
    if (isPaste) changeDraft(draftId, () => ({ pasted: "" }));
    closeSheet();
  }
  return (
    <>
      {[...new Set(notes.map(findingText))].map((text) => (
        <p key={text} class="soft">
          {text}
        </p>
      ))}
      {sheets.length > 1 && (
        <Select
          label={t("cards.sheet")}
          value={choices.sheet ?? sheets.find((sheet) => !skipped.includes(sheet))}
          options={sheets.map((sheet) => [sheet, sheet])}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      <EncodingChoice reading={reading} chosen={choices.encoding} onChange={(encoding) => onChoose({ encoding })} />
      <ol class="stack">
        {rows.map((row, index) => (
          <li key={row.number}>
            <RoundLine round={row} number={index + 1} fault={row.problem ? findingText(row.problem) : ""} />
          </li>
        ))}
      </ol>
      {!fits && <p class="trouble-text">{t("prepare.full", { most: MOST_ROUNDS })}</p>}
      <div class="pair">
        {before.length > 0 && <Button onPress={() => accept(true)}>{t("cards.replace")}</Button>}
        <Button look="main" disabled={!fits} onPress={() => accept(false)}>
          {t("cards.add")}
        </Button>
      </div>
    </>
  );
}
