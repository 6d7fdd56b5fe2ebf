/** The mode that is offered to a group that is too small for the one it chose. */

import { MODES, type ModeId, type View } from "../protocol";

export const FALLBACK: ModeId = "coop";

export function canFallBack({ room, game, seats }: View): boolean {
  const present = seats.filter((seat) => seat.online).length;
  return (game?.mode ?? room.settings.mode) !== FALLBACK && present >= MODES[FALLBACK].min_players;
}
