/** The line to the process that started this one, which reads the server's CPU time and memory at each mark. */

import { once } from "node:events";

process.stdin.on("end", () => process.exit()).resume();

export async function mark(figures = {}) {
  console.log(JSON.stringify(figures));
  await once(process.stdin, "data");
}

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}
