import type { VNode } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import { Sheet } from "../ui/Sheet";

export function Cards({ view }: { view: View }): VNode {
  return <Sheet title={t("cards.title")}>{view.room.settings.packs.join(", ")}</Sheet>;
}
