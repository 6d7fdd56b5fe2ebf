import type { VNode } from "preact";
import { languageName, t } from "../../i18n";
import type { RoomView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { bannedIn, check } from "./checking";
import { openDraft } from "./draft";
import { forgetSource } from "./importing";
import { findHeld, standingOf } from "./inRoom";
import { type KeptPack, keptPacks, newPack } from "./kept";
import { Pending, StandingMark } from "./parts";
import { useFetched } from "./useFetched";
import { countText } from "./wording";

export function OwnPacks({ room, onOpen }: { room: RoomView; onOpen(): void }): VNode {
  const { value: found, trouble } = useFetched(() => findHeld().then(() => true));
  if (!found) return <Pending trouble={trouble} />;
  const packs = keptPacks();
  const isBanned = bannedIn(room);
  function open(pack: KeptPack): void {
    openDraft(pack);
    forgetSource();
    onOpen();
  }
  return (
    <>
      {packs.map((pack) => {
        const rows = check(pack.entries);
        const doubtful = rows.filter(({ finding }) => finding).length;
        const good = rows.filter(({ kept }) => kept);
        const banned = good.filter(({ entry }) => isBanned(entry)).length;
        const facts = [countText(good.length - banned), languageName(pack.language)];
        if (banned) facts.push(t("cards.banned_count", { count: banned }));
        if (doubtful) facts.push(t("cards.to_check", { count: doubtful }));
        return (
          <Button key={pack.id} look="row" icon="cards" onPress={() => open(pack)}>
            <span>
              <bdi>{pack.name.trim() || t("cards.own")}</bdi> <small>{facts.join(" · ")}</small>{" "}
              <StandingMark standing={standingOf(pack, room)} />
            </span>
            <Icon name="onward" />
          </Button>
        );
      })}
      <Button look="row" icon="plus" onPress={() => open(newPack(room.settings.language, packs))}>
        <span>
          {t("cards.new")} <small>{t("cards.own_note")}</small>
        </span>
      </Button>
      <p class="soft">{t("cards.kept_note")}</p>
    </>
  );
}
