import { recall, remember } from "./memory";

/** `randomUUID` needs a secure context, which a phone on the local network does not have. */
export function randomId(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

export const newToken = (): string => randomId(16);

export function keepToken(code: string, token: string): string {
  remember(`token:${code}`, token);
  return token;
}

/** One token a room, so that being removed from one room costs nothing in another. */
export const tokenFor = (code: string): string => recall(`token:${code}`) ?? keepToken(code, newToken());
