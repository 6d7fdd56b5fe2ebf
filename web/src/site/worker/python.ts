/** Fetches the engine's parts, and starts Python from them. */

import { download, openCache, type SiteFile, versioned } from "../files";
import { type Failure, tell } from "../messages";

const CORE = ["loader", "runtime", "python", "library", "game"] as const;
type Part = (typeof CORE)[number] | "readers";
declare const ENGINE_PARTS: Record<Part, SiteFile>;
declare const PYODIDE_INFO: object;

/** As much of Pyodide as is used. It is not installed with the client, so its own types are out of reach. */
interface Python {
  unpackArchive(archive: ArrayBuffer, format: "zip"): void;
  pyimport(name: string): unknown;
}

export class StartError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

/** The game can be played even where nothing can be cached. */
export async function fetchPart(base: URL, part: Part, onBytes?: (count: number) => void): Promise<ArrayBuffer> {
  const file = ENGINE_PARTS[part];
  const [cache, address] = [await openCache(base).catch(() => null), versioned(base, file)];
  try {
    let response = await cache?.match(address).catch(() => undefined);
    if (response) onBytes?.(file.size);
    else {
      response = await download(base, file, onBytes);
      await cache?.put(address, response.clone()).catch(() => null);
    }
    return await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (error) {
    console.warn(error);
    await cache?.delete(address).catch(() => null);
    throw new StartError("download");
  }
}

export async function startPython(base: URL): Promise<Python> {
  const total = CORE.reduce((sum, part) => sum + ENGINE_PARTS[part].size, 0);
  let arrived = 0;
  function count(bytes: number): void {
    arrived += bytes;
    tell({ type: "progress", share: arrived / total });
  }
  const part = (name: Part): Promise<ArrayBuffer> => fetchPart(base, name, count);
  const [{ loadPyodide }, runtime, wasm, library, game] = await Promise.all([
    part("loader").then(importScript),
    part("runtime").then(importScript),
    part("python"),
    part("library"),
    part("game"),
  ]);
  // Pyodide would wait for ever on code that this browser cannot compile.
  if (!WebAssembly.validate(wasm)) throw new StartError("too_old");

  // Pyodide has no option for bytes in hand, so its two requests are answered here.
  const network = fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const python: Python = await loadPyodide({
    indexURL: base.href,
    createPyodideModule: runtime.default,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  self.fetch = network;
  python.unpackArchive(game, "zip");
  return python;
}

async function importScript(code: ArrayBuffer) {
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  try {
    return await import(/* @vite-ignore */ address);
  } catch (error) {
    throw error instanceof SyntaxError ? new StartError("too_old") : error;
  } finally {
    URL.revokeObjectURL(address);
  }
}
