import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { shareLink } from "../ui/sharing";
import { inviteBase, isDisplay } from "./session";

const QrCode = lazy(async () => (await import("../ui/QrCode")).QrCode);

export function Invite({ view, children }: { view: View; children?: ComponentChildren }): VNode {
  const { code } = view.you;
  const { code_hidden, locked } = view.room.settings;
  const link = `${inviteBase.value}r/${code}`;
  const shown = code && !code_hidden && !locked;
  return (
    <div class="invite">
      {shown && (
        <div class="qr">
          <QrCode text={link} label={t("invite.qr")} />
        </div>
      )}
      <div class="invite-words">
        {shown ? (
          <p>
            <small>{t("invite.at", { address: inviteBase.value.replace(/^https?:\/\/|\/$/g, "") })}</small>
            <strong class={code.length > 7 ? "code long" : "code"}>{code}</strong>
          </p>
        ) : (
          <p class="soft">{t(locked ? "invite.locked" : "invite.hidden")}</p>
        )}
        {!isDisplay.value && (
          <Button icon="link" onPress={() => shareLink(link)}>
            {t("invite.share")}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
