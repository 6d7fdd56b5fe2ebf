/** The words above the dial: what you do now, or whom everyone is waiting for. */

import { MIDDLE } from "../dial/geometry";
import { t } from "../i18n";
import { screenOf } from "../modes";
import {
  isMine,
  isShared,
  nameOf,
  type PlayView,
  rival,
  seatOf,
  seatThatMay,
  shortageText,
  someOf,
  teamName,
} from "../room/reading";
import { awaitsHandover, facesShortage, type Psychic, peekedTarget, psychicOf, revealStep } from "./stage";

interface Words {
  kicker: string;
  title: string;
  /** Said after the title to a screen reader. */
  more?: string;
}

export const quoted = (clue: string): string => t("quoted", { text: clue });

export function narrate(view: PlayView): Words & { spoken: string } {
  const words = wordsFor(view);
  const { spectrum, phase, committing } = view.turn;
  const card = spectrum && (phase === "clue" || phase === "dial") && t("dial.card", { ...spectrum });
  let spoken = [words.kicker, words.title, words.more, card].filter(Boolean).join(". ");
  if (committing) spoken = t(phase === "dial" ? "dial.locking" : "call.locking", { name: nameOf(view, committing) });
  return { ...words, spoken: revealStep(view) === "suspense" ? "" : spoken };
}

function wordsFor(view: PlayView): Words {
  const { turn, reveal } = view;
  if (reveal) {
    const kicker = reveal.clue ? quoted(reveal.clue) : t("dial.clue_of", { name: nameOf(view, reveal.psychic) });
    if (revealStep(view) === "suspense") return { kicker, title: t("reveal.suspense") };
    const { title, detail } = screenOf(view).verdict(view, reveal);
    const news = revealStep(view) === "aftermath" && aftermath(view);
    if (news) return { kicker: title.replace("\n", " "), title: news };
    return { kicker, title, more: [detail, screenOf(view).spokenScore(view)].filter(Boolean).join(" ") };
  }
  if (facesShortage(view)) return { kicker: "", title: t("stalled.title"), more: shortageText(view) ?? "" };
  if (turn.challenger)
    return {
      kicker: turn.clue ? quoted(turn.clue) : "",
      title: t("challenge.open", { name: nameOf(view, turn.challenger) }),
    };
  const psychic = psychicOf(view);
  if (psychic) return forPsychic(view, psychic);
  if (turn.phase === "clue") return whileWaiting(view);
  if (turn.phase === "dial") return whileDialling(view);
  if (turn.phase === "call") return whileCalling(view);
  return { kicker: shortageText(view) ?? "", title: t("stalled.title") };
}

/** Once the points have landed: what they mean for the game, if it is more than another turn. */
function aftermath(view: PlayView): string | null {
  const { over, twist, up } = view.game.standing;
  if (over) return screenOf(view).outcome(view).title;
  return up && twist && twist !== "bonus_card" ? t(`turn.${twist}`, { team: teamName(up) }) : null;
}

function forPsychic(view: PlayView, psychic: Psychic): Words {
  const name = nameOf(view, psychic.id);
  const written = view.turn.writers.find(({ seat }) => seat === psychic.id);
  if (awaitsHandover(view, psychic)) return { kicker: turnKicker(view), title: t("psychic.pass", { name }) };
  const role = isShared(view) ? t("psychic.named", { name }) : t("psychic.you");
  const kicker = written ? t("psychic.count", { number: written.done + 1, total: written.total }) : role;
  if (!psychic.draft.spectrum) return { kicker, title: t("psychic.choose") };
  if (peekedTarget(psychic) === null) return { kicker, title: t(isShared(view) ? "psychic.peek" : "psychic.covered") };
  return { kicker: written ? kicker : t("psychic.secret"), title: t("psychic.name_something") };
}

function turnKicker({ turn, game }: PlayView): string {
  const { twist } = game.standing;
  const team = turn.team ? teamName(turn.team) : "";
  if (twist && twist !== "bonus_card") return t(`turn.${twist}`, { team });
  return team && t("turn.of_team", { team });
}

function whileWaiting(view: PlayView): Words {
  const { turn } = view;
  if (turn.writers.length) {
    const writing = turn.writers.filter(({ done, total }) => done < total).map(({ seat }) => nameOf(view, seat));
    const done = turn.writers.some(({ seat }) => isMine(view, seat));
    return { kicker: done ? t("writing.done") : "", title: t("turn.waiting_for", { names: someOf(writing, 2) }) };
  }
  const name = nameOf(view, turn.psychic);
  if (seatOf(view, turn.psychic)?.online === false)
    return { kicker: turnKicker(view), title: t("turn.gone", { name }) };
  return { kicker: turnKicker(view), title: t(turn.spectrum ? "turn.thinking" : "turn.choosing", { name }) };
}

function whileDialling(view: PlayView): Words {
  const { clue, psychic, needle, locked_count } = view.turn;
  const name = nameOf(view, psychic);
  const yours = isMine(view, psychic) && !isShared(view);
  const lockedIn = view.you.seats.length > 0 && view.you.seats.every((seat) => seat.locked);
  if (lockedIn) return { kicker: clue ? quoted(clue) : "", title: t("dial.own_locked") };
  if (!clue && isShared(view) && isMine(view, psychic)) {
    const passedOn = (needle ?? MIDDLE) !== MIDDLE || locked_count > 0;
    return { kicker: turnKicker(view), title: t(passedOn ? "dial.where" : "dial.say_and_pass", { name }) };
  }
  if (!clue) return { kicker: turnKicker(view), title: yours ? t("dial.say_it") : t("dial.spoken", { name }) };
  return { kicker: yours ? t("dial.your_clue") : t("dial.clue_of", { name }), title: quoted(clue) };
}

function whileCalling(view: PlayView): Words {
  const { clue, team, needle, spectrum } = view.turn;
  const [active, calling] = [teamName(team ?? "sun"), teamName(rival(team ?? "sun"))];
  const kicker = clue ? t("call.locked_on", { team: active, clue }) : t("call.locked", { team: active });
  const more = spectrum ? t("dial.position", { percent: (needle ?? 0) / 10, ...spectrum }) : undefined;
  const yours = seatThatMay(view, "lean") ?? seatThatMay(view, "cancel");
  if (!yours) return { kicker, title: t("call.waiting", { team: calling }), more };
  return { kicker, title: isShared(view) ? t("call.ask_team", { team: calling }) : t("call.ask"), more };
}
