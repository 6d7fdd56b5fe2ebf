import type { VNode } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { may } from "../../session/selectors";
import { waitText } from "../../session/waiting";
import { Button } from "../../ui/Button";
import { closeSheet } from "../../ui/Sheet";

/** For as long as a sheet covers a challenge. The host is led to the ruling. */
export function Challenge({ view }: { view: View }): VNode {
  return (
    <p class="hold-up">
      {may(view, "play_on") ? (
        <Button look="main" onPress={closeSheet}>
          {t("challenge.go_rule")}
        </Button>
      ) : (
        waitText(view)
      )}
    </p>
  );
}
