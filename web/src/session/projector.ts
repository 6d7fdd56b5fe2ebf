/**
 * A tab that made a class's room in order to become its TV. It stays one, even after Back, since another window of the
 * same browser may be the host.
 */

type Stage = "choosing_host" | "showing";

/** Where storage is blocked, it lasts until the page closes. */
const fallback = new Map<string | null, Stage>();

export function projectorStage(code: string | null): Stage | undefined {
  try {
    return fallback.get(code) ?? (sessionStorage.getItem(`wavedial:projector:${code}`) as Stage | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setProjectorStage(code: string | null, stage: Stage): void {
  try {
    sessionStorage.setItem(`wavedial:projector:${code}`, stage);
  } catch {
    fallback.set(code, stage);
  }
}
