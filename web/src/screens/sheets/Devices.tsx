/** Those whom the host cannot reach by a seat: devices that have none, and devices that were removed. */

import type { VNode } from "preact";
import { language, t } from "../../i18n";
import type { ShutOut, Unseated, View } from "../../protocol";
import { act } from "../../session/session";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { confirm, Sheet } from "../../ui/Sheet";
import "./door.css";

export function Devices({ view }: { view: View }): VNode {
  const { unseated, shut_out } = view.you;
  // The order does not follow who is connected, so that no row moves under a finger for that.
  const newestFirst = [...unseated].sort((a, b) => b.id - a.id);
  return (
    <Sheet title={t("devices.title")}>
      <p class="soft">{t(unseated.length ? "devices.note" : "devices.none")}</p>
      {newestFirst.map((device) => (
        <UnseatedRow key={device.id} device={device} />
      ))}
      {shut_out.length > 0 && <h3>{t("door.shut_out")}</h3>}
      {[...shut_out].reverse().map((removal) => (
        <ShutOutRow key={removal.id} removal={removal} />
      ))}
    </Sheet>
  );
}

async function removeMember(member: number, title: string, detail: string): Promise<void> {
  if (await confirm({ title, detail, yes: t("confirm") })) await act({ type: "remove_member", member });
}

function UnseatedRow({ device: { id, name, online, display } }: { device: Unseated }): VNode {
  const who = name || t("devices.numbered", { number: String(id) });
  // A TV watches by its link, so its device is never among those that are connected.
  const state = t(online ? "devices.here" : display ? "devices.tv" : "players.away");
  const remove = (): unknown => removeMember(id, t("players.remove", { name: who }), t("devices.remove_note"));
  return (
    <div class="claim device">
      <p class="who">
        <bdi class="clipped">{who}</bdi> <small>{name ? `${t("devices.had_seat")} · ${state}` : state}</small>
      </p>
      <Button look="danger" onPress={remove}>
        {t("devices.remove")}
      </Button>
    </div>
  );
}

function ShutOutRow({ removal }: { removal: ShutOut }): VNode {
  const { id, name, at, in_past_games } = removal;
  const when = new Date(at).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
  const erase = (): unknown => removeMember(id, t("devices.erase"), t("devices.erase_note"));
  return (
    <div class="claim device">
      <Face look={removal} />
      <p class="who">
        <bdi class="clipped">{name || t("someone")}</bdi> <small>{when}</small>
      </p>
      <Button onPress={() => act({ type: "let_in", removal: id })}>{t("door.let_in")}</Button>
      {in_past_games && (
        <div class="erase">
          <Button look="danger" onPress={erase}>
            {t("devices.erase")}
          </Button>
        </div>
      )}
    </div>
  );
}
