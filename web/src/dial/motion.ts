import { calm } from "../ui/media";
import { degrees } from "./geometry";

const EASING_MS = 55;

/** Turns the needle's element directly, so that moving it renders nothing. */
export class NeedleMotion {
  private shown: number | null = null;
  private goal = 0;
  private frame = 0;
  private paintedAt = 0;

  constructor(private readonly needle: SVGElement) {}

  /** For this player's own finger: drawn in the very frame of the input. */
  jump(position: number): void {
    this.stop();
    this.paint(position);
  }

  /** For everyone else's, which arrives in steps. */
  glide(position: number): void {
    if (this.shown === null || calm.peek()) this.jump(position);
    else if (position !== this.shown || this.frame) {
      this.goal = position;
      if (this.frame) return;
      this.paintedAt = performance.now();
      this.frame = requestAnimationFrame(this.step);
    }
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private readonly step = (now: number): void => {
    const gap = (this.goal - (this.shown ?? 0)) * Math.exp(-Math.max(now - this.paintedAt, 0) / EASING_MS);
    const arrived = Math.abs(gap) < 0.3;
    this.paintedAt = now;
    this.paint(arrived ? this.goal : this.goal - gap);
    this.frame = arrived ? 0 : requestAnimationFrame(this.step);
  };

  private paint(position: number): void {
    this.shown = position;
    this.needle.style.transform = `rotate(${degrees(position)}deg)`;
  }
}
