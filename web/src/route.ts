import { computed, signal } from "@preact/signals";
import { address } from "./net/api";

const current = (): string => location.pathname.slice(address(".").pathname.length);
const path = signal(current());
addEventListener("popstate", () => {
  path.value = current();
});

/** The same reading as the server's: any letter case, or a pasted link. */
export function typedCode(text: string): string {
  const linked = [...text.matchAll(/\/r\/([^/?#\s]+)/g)].at(-1)?.[1];
  return (linked ?? text)
    .trim()
    .toUpperCase()
    .split(/\s+|%20/)
    .join("-");
}

export type Place = { code: string } | { watchKey: string };

export const place = computed<Place | null>(() => {
  const [kind, name] = path.value.split("/");
  if (name && kind === "r") return { code: typedCode(name) };
  return name && kind === "tv" ? { watchKey: name } : null;
});

export function go(to: string): void {
  history.pushState(null, "", address(to || "."));
  path.value = current();
}
