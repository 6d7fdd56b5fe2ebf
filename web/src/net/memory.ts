/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const fallback = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return fallback.get(key) ?? localStorage.getItem(`wavedial:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`wavedial:${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
