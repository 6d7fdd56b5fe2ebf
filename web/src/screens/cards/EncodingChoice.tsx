import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Reading } from "../../protocol";
import { Select } from "../../ui/Choices";

type Spelt = Pick<Reading, "notes" | "spellings">;

export const guessedEncoding = ({ notes }: Spelt): string | undefined =>
  notes.find(({ code }) => code === "encoding_guessed")?.params.encoding?.toString();

interface Props {
  reading: Spelt;
  chosen: string | undefined;
  onChange(encoding: string | undefined): unknown;
}

/** For a file whose letters can be read in several ways. */
export function EncodingChoice({ reading, chosen, onChange }: Props): VNode | null {
  const options = Object.entries(reading.spellings).map(([name, words]) => [name, `${words} (${name})`] as const);
  if (!options.length) return null;
  return (
    <Select
      label={t("cards.encoding")}
      value={chosen ?? guessedEncoding(reading)}
      options={options}
      onChange={onChange}
    />
  );
}
