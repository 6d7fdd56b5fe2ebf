/** On the offline page: a guesser's result has come back as a link. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Played, playedPuzzle } from "../../puzzles/played";
import type { Result } from "../../puzzles/puzzle";
import { receiveResult } from "../../puzzles/results";
import { BULLSEYE, scoreOf, scoreOfNeedles } from "../../puzzles/score";
import { goInstead } from "../../session/route";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/sharing";
import { toast } from "../../ui/toasts";
import { Linked } from "../parts/Linked";
import { Waiting } from "../parts/Waiting";

export const ResultPage = ({ at }: { at: string }): VNode => (
  <Linked kind="result" text={at} draw={(result) => <Arrival result={result} />} />
);

function Arrival({ result }: { result: Result }): VNode {
  const [isStray, setStray] = useState(false);
  const { name, puzzle } = result;
  useEffect(() => {
    const receipt = receiveResult(result);
    if (receipt === "elsewhere") return setStray(true);
    goInstead(`puzzle/${puzzle}`);
    toast(t(`result.${receipt}`, { name }), receipt !== "added" && receipt !== "repeat");
  }, []);
  if (!isStray) return <Waiting />;
  const played = playedPuzzle(puzzle);
  if (played) return <BesideOwn result={result} played={played} />;
  return (
    <Waiting trouble={t("result.elsewhere", { name })}>
      <p class="soft">{t("result.elsewhere_note")}</p>
      <Button look="main" icon="link" onPress={() => copyText(location.href, t("invite.copied"))}>
        {t("author.copy_link")}
      </Button>
    </Waiting>
  );
}

/** In a group chat the other guessers open it too. They know only the targets that they have guessed at. */
function BesideOwn({ result, played }: { result: Result; played: Played }): VNode {
  const { guesses, rounds, link } = played;
  const theirs = scoreOfNeedles(guesses, result.needles);
  const words = { name: result.name, theirs, yours: scoreOf(guesses), most: rounds * BULLSEYE };
  return (
    <Waiting trouble={t(guesses.length < rounds ? "result.finish_first" : "result.beside_own", words)}>
      <Button look="main" onPress={() => goInstead(`p/${link}`)}>
        {t("result.to_puzzle")}
      </Button>
    </Waiting>
  );
}
