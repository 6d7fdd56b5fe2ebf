import type { VNode } from "preact";
import { shortName } from "../cards/names";
import { t } from "../i18n";
import { canFallBack, FALLBACK } from "../modes/fallback";
import { MODES, type ModeId, type View } from "../protocol";
import { Invite } from "../room/Invite";
import { Roster } from "../room/Roster";
import { hostName, may, shortageText } from "../room/reading";
import { act } from "../room/session";
import { TopBar } from "../room/TopBar";
import { openCards, openHouseRules, openHowToPlay } from "../sheets/open";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Choices";
import { Icon } from "../ui/Icon";
import { Seating } from "./Seating";
import "./lobby.css";

export function Lobby({ view }: { view: View }): VNode {
  const { mode } = view.room.settings;
  const hosting = may(view, "configure");
  return (
    <div class="page">
      <TopBar view={view} />
      <main class="scroll lobby">
        <h1 class="unseen">{t("lobby.title")}</h1>
        <div class="stack">
          <div class="panel">
            <Invite view={view}>
              <a class="button quiet big-screen" href={`tv/${view.you.watch_key}`} target="_blank" rel="noreferrer">
                <Icon name="tv" /> {t("menu.tv")}
              </a>
            </Invite>
          </div>
          {hosting ? (
            <Segments
              label={t("lobby.mode")}
              value={mode}
              options={(Object.keys(MODES) as ModeId[]).map((id) => [id, t(`mode.${id}`)])}
              onChange={(chosen) => act({ type: "configure", mode: chosen })}
            />
          ) : (
            <h2 class="mode-name">{t(`mode.${mode}`)}</h2>
          )}
          <p class="soft mode-note">{t(`mode.${mode}_note`)}</p>
          <div class="pair tiles">
            {hosting && (
              <Button icon="cards" onPress={openCards}>
                {t("cards.title")} <small class="clipped">{view.room.settings.packs.map(shortName).join(" · ")}</small>
              </Button>
            )}
            <Button icon="sliders" onPress={openHouseRules}>
              {t("rules.title")}
            </Button>
            <Button icon="help" onPress={() => openHowToPlay()}>
              {t("how.title")}
            </Button>
          </div>
        </div>
        <div class="stack">
          <Roster view={view} />
          <Seating view={view} />
          <ComputerNotes view={view} />
        </div>
      </main>
      <footer class="stack">
        <Starter view={view} />
      </footer>
    </div>
  );
}

function Starter({ view }: { view: View }): VNode {
  const shortage = shortageText(view);
  const status = shortage ?? (may(view, "start") ? "" : t("lobby.waiting", { name: hostName(view) }));
  const offersCoop = view.room.shortage?.code === "need_players" && canFallBack(view);
  return (
    <>
      <p class="soft" role="status">
        {status}
      </p>
      {may(view, "start") && (
        <Button
          look="main"
          disabled={Boolean(shortage) && !offersCoop}
          onPress={() => act({ type: "start", mode: offersCoop ? FALLBACK : null })}
        >
          {t(offersCoop ? "lobby.coop_instead" : "lobby.start")}
        </Button>
      )}
    </>
  );
}

function ComputerNotes({ view }: { view: View }): VNode | null {
  const { guess, know_packs } = view.room.computers;
  const notes = [!guess && t("computers.clues_only"), !know_packs && t("computers.own_cards")].filter(Boolean);
  if (!notes.length || !view.seats.some((seat) => seat.computer)) return null;
  return <small class="panel">{notes.join(" ")}</small>;
}
