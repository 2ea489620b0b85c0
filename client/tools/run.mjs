// Runs TypeScript in Node: `run.mjs [NODE OPTION...] PATTERN...`. It is bundled first, as the app is.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

const given = process.argv.slice(2);
const options = given.filter((each) => each.startsWith("-"));
const outdir = mkdtempSync(join(tmpdir(), "numberplay-"));
try {
  const { metafile } = buildSync({
    entryPoints: given.filter((each) => !options.includes(each)),
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    loader: { ".css": "empty" },
    sourcemap: "inline",
    metafile: true,
  });
  const scripts = Object.keys(metafile.outputs).map((path) => resolve(path));
  const command = ["--enable-source-maps", ...options, ...scripts];
  process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
