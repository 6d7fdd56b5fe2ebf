import type { VNode } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { Sheet } from "../../ui/Sheet";
import { Invite } from "../parts/Invite";

export function Inviting({ view }: { view: View }): VNode {
  return (
    <Sheet title={t("stalled.invite")}>
      <Invite view={view} />
    </Sheet>
  );
}
