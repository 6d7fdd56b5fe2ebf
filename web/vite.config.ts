import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const SERVER = "http://127.0.0.1:8642";

/** The server sends these copies to browsers that accept them. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }) {
      const assets = join(dir, "assets");
      for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
        const content = readFileSync(join(assets, name));
        writeFileSync(join(assets, `${name}.gz`), gzipSync(content, { level: 9 }));
        writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
      }
    },
  };
}

/** Vite lists the licences of bundled scripts, but not of fonts. */
function fontLicence(): Plugin {
  return {
    name: "font-licence",
    generateBundle() {
      const source = readFileSync("node_modules/@fontsource-variable/bricolage-grotesque/LICENSE");
      this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [fontLicence(), precompress()],
  build: {
    outDir: "../src/wavedial/server/static",
    emptyOutDir: true,
    target: ["safari16", "chrome109", "firefox115"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
  },
  server: { proxy: { "/api": { target: SERVER }, "/healthz": SERVER, "/ws": { target: SERVER, ws: true } } },
});
