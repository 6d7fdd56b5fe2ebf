/** The dial's shapes, about an origin at the needle's hub. */

import { DIAL_END } from "../protocol";

export const MIDDLE = DIAL_END / 2;
export const FACE = 174;
const RIM = 197;
export const BOX = { x: -200, y: -204, width: 400, height: 240 };
export const VIEW_BOX = `${BOX.x} ${BOX.y} ${BOX.width} ${BOX.height}`;
export const BODY = `M${-RIM} 0A${RIM} ${RIM} 0 0 1 ${RIM} 0v18q0 16-16 16H${16 - RIM}q-16 0-16-16z`;

export const onDial = (position: number): number => Math.min(Math.max(Math.round(position), 0), DIAL_END);
/** Clockwise from straight up. */
export const degrees = (position: number): number => ((position - MIDDLE) / DIAL_END) * 180;
export const percent = (position: number): number => Math.round((position / DIAL_END) * 1000) / 10;

export function pointAt(position: number, radius: number): [number, number] {
  const angle = (position / DIAL_END) * Math.PI;
  return [-radius * Math.cos(angle), -radius * Math.sin(angle)];
}

/** Below the hub, a finger counts as at the nearer end. */
export const positionAt = (x: number, y: number): number =>
  onDial((Math.atan2(Math.max(-y, 0), -x) / Math.PI) * DIAL_END);

const spot = (position: number, radius: number): string =>
  pointAt(position, radius)
    .map((value) => value.toFixed(2))
    .join(" ");

export function sector(from: number, to: number, outer = FACE, inner = 0): string {
  const back = inner ? `L${spot(to, inner)}A${inner} ${inner} 0 0 0 ${spot(from, inner)}` : "L0 0";
  return `M${spot(from, outer)}A${outer} ${outer} 0 0 1 ${spot(to, outer)}${back}z`;
}

export const spoke = (position: number, inner: number, outer: number): string =>
  `M${spot(position, inner)}L${spot(position, outer)}`;

/** A round stroke draws these as dots. They take turns at four distances, so that close ones do not hide each other. */
export const specks = (positions: readonly number[]): string =>
  [...positions]
    .sort((a, b) => a - b)
    .map((position, index) => `M${spot(position, FACE - 20 - (index % 4) * 24)}h0.01`)
    .join("");

export interface Wedge {
  points: number;
  from: number;
  to: number;
}

/** Nothing wraps around: a wedge is cut where the dial ends, or left out. */
export function wedges(target: number, width: number): Wedge[] {
  return [2, 3, 4, 3, 2]
    .map((points, index) => ({
      points,
      from: Math.max(target + (index - 2.5) * width, 0),
      to: Math.min(target + (index - 1.5) * width, DIAL_END),
    }))
    .filter(({ from, to }) => to > from);
}

export function median(positions: readonly number[]): number {
  const sorted = [...positions].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? MIDDLE) + (sorted[Math.ceil(middle)] ?? MIDDLE)) / 2;
}

export const MARKER = 15;
const RINGS = [0, 1, 2].map((ring) => RIM - 9 - 2 * MARKER * ring);
const NUDGES = Array.from({ length: 21 }, (_, step) => Math.ceil(step / 2) * (step % 2 ? 15 : -15));

/** Where markers go so that none hides another: in from the rim, and then aside. Null for one that finds no room. */
export function spread(positions: readonly number[]): ([number, number] | null)[] {
  const taken: [number, number][] = [];
  const isFree = ([x, y]: [number, number]): boolean =>
    taken.every(([a, b]) => Math.hypot(x - a, y - b) > 2 * MARKER - 0.1);
  return positions.map((at) => {
    for (const nudge of NUDGES) {
      const point = RINGS.map((radius) => pointAt(onDial(at + nudge), radius)).find(isFree);
      if (!point) continue;
      taken.push(point);
      return point;
    }
    return null;
  });
}
