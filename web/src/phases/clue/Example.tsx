/** Banked clues on a small dial, for a Psychic who is stuck. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { spokenPosition } from "../../dial/Dial";
import { BODY, BOX, FACE, pointAt, sector, spoke, VIEW_BOX } from "../../dial/geometry";
import { Ticks } from "../../dial/parts";
import { coloursOf, SpectrumCard } from "../../dial/SpectrumCard";
import { t } from "../../i18n";
import { DIAL_END, type WorkedExample } from "../../protocol";
import { quoted } from "../../session/selectors";
import { act } from "../../session/session";
import { showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { closeSheet, openSheet, Sheet } from "../../ui/Sheet";
import { HoldToPeek } from "./HoldToPeek";
import type { Psychic } from "./peek";
import "./example.css";

interface Props {
  psychic: Psychic;
  shared: boolean;
}

export function ExampleButton({ psychic, shared }: Props): VNode {
  const stands = useRef(true);
  // Nothing of it is left on the screen for whoever has the device next.
  useEffect(
    () => () => {
      stands.current = false;
      if (document.querySelector(".example")) closeSheet();
    },
    [],
  );
  async function open(): Promise<void> {
    const answer = await act({ type: "example", seat: psychic.id, turn: psychic.draft.turn });
    if (answer && stands.current)
      openSheet(() => <Example psychic={psychic} shared={shared} example={answer.example} />);
  }
  return <Button icon="bulb" label={t("example.ask")} onPress={open} />;
}

function Example({ psychic, shared, example }: Props & { example?: WorkedExample | null }): VNode {
  const [held, setHeld] = useState(false);
  const { spectrum } = psychic.draft;
  const own = example?.spectrum.left === spectrum?.left && example?.spectrum.right === spectrum?.right;
  // Which card it is on says something about the target, so on a shared device it is as private as a peek.
  const covered = shared && !held;
  useEffect(() => {
    // A finger that is holding cannot scroll.
    if (held) document.querySelector(".worked")?.scrollIntoView({ block: "nearest" });
  }, [held]);
  return (
    <Sheet title={t("example.title")}>
      <div class="example" role="status">
        <p>{t(!example ? "example.none" : covered ? "example.private" : own ? "example.own" : "example.other")}</p>
        {example && !covered && <Worked example={example} />}
      </div>
      {example && shared && <HoldToPeek look="main" show={() => setHeld(true)} hide={() => setHeld(false)} />}
      <Button look="quiet" icon="help" onPress={() => showSheet({ name: "howToPlay", topic: "clues" })}>
        {t("clues.title")}
      </Button>
    </Sheet>
  );
}

function Worked({ example: { spectrum, clues } }: { example: WorkedExample }): VNode {
  return (
    <div class="worked" style={coloursOf(spectrum)}>
      <ol>
        {clues.map(({ text, at }) => (
          <li key={at}>
            <bdi>{quoted(text)}</bdi> <span class="unseen">{spokenPosition(at, spectrum)}</span>
          </li>
        ))}
      </ol>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <path class="body" d={BODY} />
        <Ticks />
        <path class="face" d={sector(0, DIAL_END)} />
        {clues.map(({ at }, index) => {
          const [x, y] = pointAt(at, FACE);
          const isMiddle = index > 0 && index < clues.length - 1;
          return (
            <g key={at}>
              <path class="pointing" d={spoke(at, 0, FACE)} />
              <path class="stem" d={`M${x} ${y}V${BOX.y * (isMiddle ? 3 : 1.1)}`} />
              <circle class="spot" cx={x} cy={y} r="11" />
            </g>
          );
        })}
        <circle class="hub" r="20" />
      </svg>
      <SpectrumCard spectrum={spectrum} />
    </div>
  );
}
