import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { allHere, isMine } from "../../session/selectors";
import { readUpTo, showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";

interface Props {
  view: View;
  chatInSight?: boolean;
  children?: ComponentChildren;
}

export function TopBar({ view, chatInSight, children }: Props): VNode {
  const { chat, reactions } = view.room.settings;
  const unread = view.chat.filter((line) => chat && line.at > readUpTo.value && !isMine(view, line.seat)).length;
  return (
    <header class="top-bar">
      <Button look="quiet" icon="menu" label={t("menu.title")} onPress={() => showSheet({ name: "menu" })} />
      {children ?? <span class="wordmark">Wavedial</span>}
      {chatInSight || allHere(view) || !(chat || (reactions && view.you.seats.length)) ? (
        <Button look="quiet" icon="help" label={t("how.title")} onPress={() => showSheet({ name: "howToPlay" })} />
      ) : (
        <Button
          look="quiet"
          icon={chat ? "chat" : "star"}
          label={unread ? t("chat.unread", { count: unread }) : t(chat ? "chat.title" : "chat.reactions")}
          onPress={() => showSheet({ name: "chat" })}
        >
          {unread > 0 && <span class="badge">{unread}</span>}
        </Button>
      )}
    </header>
  );
}
