/** Whether this tab made a class's room in order to become its TV. Another window of the same browser may host it. */

const KEY = "wavedial:projector";

let room: string | null = null;
try {
  room = sessionStorage.getItem(KEY);
} catch {
  // Where storage is blocked, it lasts until the page closes.
}

export const isProjectorOf = (code: string | null): boolean => Boolean(room) && room === code;

/** An empty code ends it. */
export function setProjectorOf(code: string): void {
  room = code;
  try {
    sessionStorage.setItem(KEY, code);
  } catch {
    // As above.
  }
}
