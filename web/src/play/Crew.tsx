import type { VNode } from "preact";
import { t } from "../i18n";
import type { Team } from "../protocol";
import { Avatar } from "../room/Avatar";
import { type PlayView, rival } from "../room/reading";
import { Icon } from "../ui/Icon";
import { holder } from "./needle";

const MOST = 6;

/** A team, or else the side whose move it is: who is Psychic, who is away and who has the needle. The roster says it in words. */
export function Crew({ view, of }: { view: PlayView; of?: Team }): VNode {
  const { team, phase, psychic, writers } = view.turn;
  const side = of ?? (team && phase === "call" ? rival(team) : team);
  const seats = writers.length ? [] : view.seats.filter((seat) => !side || seat.team === side);
  seats.sort((a, b) => Number(b.id === psychic) - Number(a.id === psychic));
  const shown = seats.slice(0, seats.length > MOST ? MOST - 1 : MOST);
  return (
    <ul class={`crew ${of ?? ""}`} aria-hidden="true">
      {shown.map((seat) => (
        <li key={seat.id} class={holder.value === seat.id ? "holding" : undefined}>
          <Avatar seat={seat} />
          {seat.id === psychic && <Icon name="eye" />}
          <bdi class="clipped">{seat.name}</bdi>
        </li>
      ))}
      {seats.length > shown.length && <li>{t("players.more", { count: seats.length - shown.length })}</li>}
    </ul>
  );
}
