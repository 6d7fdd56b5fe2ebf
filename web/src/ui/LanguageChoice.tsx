import type { VNode } from "preact";
import { chooseLanguage, LANGUAGES, language, languageName, t } from "../i18n";
import { Select } from "./Choices";
import { toast } from "./toasts";

async function choose(wanted: string): Promise<void> {
  if (!(await chooseLanguage(wanted))) toast(t("refusal.unavailable"), true);
}

export function LanguageChoice(): VNode {
  const options = LANGUAGES.map((code) => [code, languageName(code)] as const);
  return <Select label={t("language")} value={language()} options={options} onChange={choose} />;
}
