import type { SeatView, View } from "../protocol";

export type ViewFrame = { type: "view"; changed_seats?: readonly SeatView[] } & Partial<View>;

/** A frame may bring only the seats that differ. Each keeps its place, and a new one goes at the end. */
export function withAllSeats({ changed_seats, ...frame }: ViewFrame, before: readonly SeatView[] = []): ViewFrame {
  if (!changed_seats) return frame;
  const byId = new Map([...before, ...changed_seats].map((seat) => [seat.id, seat]));
  return { ...frame, seats: [...byId.values()] };
}
