import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dial, spokenPosition } from "../../dial/Dial";
import { MIDDLE } from "../../dial/geometry";
import { SideChoice } from "../../dial/SideChoice";
import { SpectrumCard } from "../../dial/SpectrumCard";
import { t } from "../../i18n";
import { Track } from "../../modes/parts";
import { PUZZLE_CLUE_LENGTH, type Spectrum } from "../../protocol";
import type { Round } from "../../puzzles/puzzle";
import { WEDGE } from "../../puzzles/score";
import { go as goTo } from "../../session/route";
import { showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { ClueTray } from "../../ui/ClueTray";
import { Fit } from "../../ui/Fit";
import { Field } from "../../ui/Form";
import { isMeant, useRemark } from "../../ui/remarks";
import { play } from "../../ui/sound";
import { Tray } from "../../ui/Tray";
import { Toasts } from "../../ui/toasts";
import { Controls } from "../play/Controls";
import type { Deck } from "./deck";
import { drafts } from "./drafts";
import { CARDS, chooseSide, currentGo, giveClue, type PsychicGo, swapCard, typeClue } from "./psychicGo";
import { refereeFor } from "./referee";
import { unkept } from "./stored";
import "../../modes/score.css";
import "../parts/room.css";
import "../play/play.css";
import "../play/controls.css";
import "../play/layouts.css";
import "../play/scrolling.css";
import "./make.css";

/** Long enough to see the screen shut before it opens. */
const SHUT_MS = 350;

export function PsychicTurn({ go, deck }: { go: PsychicGo; deck: Deck }): VNode {
  const { rounds, card, writing } = go;
  const number = rounds.length + 1;
  const lead = number === 1 ? "make.first" : number < CARDS ? "make.second" : "make.last";
  const [kicker, title] = writing ? [t("make.secret"), t("psychic.name_something")] : [t(lead), t("psychic.choose")];
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Where the turn scrolls, each step is read from its top.
    scroller.current?.scrollTo(0, 0);
  }, [kicker]);
  function choose(side: number): void {
    play("tick");
    chooseSide(card[side] as Spectrum);
  }
  return (
    <div class="frame">
      <div ref={scroller} class="play making">
        <header class="top-bar">
          <Button look="quiet" icon="close" label={t("ended.home")} onPress={() => goTo("")} />
          <div class="scores">
            <Track side="count" label={t("make.yours")} value={`${number}/${CARDS}`} filled={number} length={CARDS} />
          </div>
          <Button look="quiet" icon="help" label={t("how.title")} onPress={() => showSheet({ name: "howToPlay" })} />
        </header>
        <main>
          <Fit class="headline" text={kicker + title}>
            <p>{kicker}</p>
            <h1 key={title}>{title}</h1>
          </Fit>
          {writing ? <Secret round={writing} /> : <SideChoice card={card} onChoose={choose} />}
          <Toasts place="turn" />
          <Controls>
            {writing ? (
              <ClueForm key="clue" round={writing} language={go.language} deck={deck} />
            ) : (
              <Tray key="sides" hint={unkept.value ? t("make.unkept") : number === 1 ? t("make.how") : ""}>
                <div class="line">
                  <Button icon="shuffle" onPress={() => swapCard(deck)}>
                    {t("psychic.swap")}
                  </Button>
                  <Button icon="pen" onPress={() => goTo("prepare")}>
                    {t(drafts().length ? "prepare.drafts" : "prepare.one")}
                  </Button>
                </div>
              </Tray>
            )}
          </Controls>
          <p class="unseen" role="status">
            {writing ? t("psychic.target", { position: spokenPosition(writing.target, writing) }) : kicker}
          </p>
        </main>
      </div>
    </div>
  );
}

function Secret({ round }: { round: Round }): VNode {
  const needle = useSignal(MIDDLE);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(true), SHUT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="board">
      <div>
        <Dial needle={needle} showsNeedle={false} spectrum={round} target={round.target} wedge={WEDGE} open={open} />
        <SpectrumCard spectrum={round} />
      </div>
    </div>
  );
}

function ClueForm({ round, language, deck }: { round: Round; language: string; deck: Deck }): VNode {
  const referee = refereeFor(round, language);
  const remark = useRemark(round.left + round.right, round.clue, referee);
  async function give(): Promise<void> {
    const stands = (): boolean => currentGo()?.writing?.target === round.target;
    if (!round.clue.trim() || !(await isMeant(round.clue, referee, stands)) || !stands()) return;
    play("hit");
    giveClue(deck);
  }
  return (
    <ClueTray hint={t("psychic.hint")} remark={remark} onSend={give}>
      <Field
        label={t("psychic.clue")}
        capitals="sentences"
        limit={PUZZLE_CLUE_LENGTH}
        value={round.clue}
        onInput={typeClue}
      />
      <div class="line">
        <Button icon="shuffle" label={t("psychic.swap")} onPress={() => swapCard(deck)} />
        <Button look="main" disabled={!round.clue.trim()}>
          {t("psychic.give")}
        </Button>
      </div>
    </ClueTray>
  );
}
