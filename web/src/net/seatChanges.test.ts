import { expect, test } from "vitest";
import { withAllSeats } from "./seatChanges";

const seats = ["9", "2", "5"].map((id) => ({ id, online: true }));

test("a changed seat keeps its place, and a new one goes at the end", () => {
  const [fresh, away] = [{ id: "1" }, { id: "2", online: false }];
  const frame = withAllSeats({ type: "view", changed_seats: [away, fresh] }, seats);
  expect(frame).toEqual({ type: "view", seats: [seats[0], away, seats[2], fresh] });
});

test("any other frame is left as it is", () => {
  expect(withAllSeats({ type: "view", seats: [] }, seats)).toEqual({ type: "view", seats: [] });
  expect(withAllSeats({ type: "view", chat: [] }, seats)).toEqual({ type: "view", chat: [] });
});
