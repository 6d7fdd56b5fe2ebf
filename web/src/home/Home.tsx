import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Dial } from "../dial/Dial";
import { toyHandle } from "../dial/toy";
import { t } from "../i18n";
import { recall } from "../net/memory";
import { ROOM_NAME_LENGTH } from "../protocol";
import { openDisplay, openRoom } from "../room/opening";
import { go } from "../route";
import { LanguageChoice } from "../sheets/LanguageChoice";
import { openHowToPlay, openOneDevice } from "../sheets/open";
import { Button } from "../ui/Button";
import { Field } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { CodeForm } from "./CodeForm";
import "./home.css";

const needle = signal(668);

export function Home(): VNode {
  const roomName = useSignal("");
  const lastRoom = recall("last-room");
  const name = roomName.value;
  const ways = [
    ["phones", () => openRoom(name)],
    ["phone", () => openOneDevice(name)],
    ["tv", () => openDisplay(name)],
  ] as const;
  const playSolo = (): Promise<void> =>
    openRoom(name, [
      { type: "join", name: recall("name") || t("one.placeholder", { number: 1 }) },
      { type: "add_computer" },
      { type: "start", mode: "coop" },
    ]);

  return (
    <main class="page">
      <div class="scroll home">
        <header class="hero">
          <Dial
            needle={needle}
            spectrum={{ left: t("how.left"), right: t("how.right") }}
            target={680}
            wedge={56}
            handle={toyHandle(needle)}
          />
          <h1>Wavedial</h1>
          <p class="soft">{t("home.tagline")}</p>
        </header>
        <div class="stack">
          {lastRoom && (
            <Button look="main" onPress={() => go(`r/${lastRoom}`)}>
              {t("home.back_to", { code: lastRoom })}
            </Button>
          )}
          <h2>{t("home.how")}</h2>
          {ways.map(([way, open]) => (
            <Button key={way} look="row" icon={way} onPress={open}>
              <span>
                {t(`home.${way}`)} <small>{t(`home.${way}_note`)}</small>
              </span>
              <Icon name="onward" />
            </Button>
          ))}
          <h2>{t("home.join")}</h2>
          <CodeForm />
          <div class="pair">
            <Button look="quiet" icon="robot" onPress={playSolo}>
              {t("home.solo")}
            </Button>
            <Button look="quiet" icon="help" onPress={() => openHowToPlay()}>
              {t("how.title")}
            </Button>
          </div>
          <details>
            <summary>{t("home.weekly")}</summary>
            <div class="stack">
              <small>{t("home.weekly_note")}</small>
              <Field
                label={t("home.room_name")}
                limit={ROOM_NAME_LENGTH}
                value={name}
                onInput={(text) => {
                  roomName.value = text;
                }}
              />
            </div>
          </details>
          <LanguageChoice />
          <small class="credit">{t("home.credit")}</small>
        </div>
      </div>
    </main>
  );
}
