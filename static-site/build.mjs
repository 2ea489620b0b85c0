// Writes the static site into the folder given. scripts/site first installs what this needs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const out = resolve(process.argv[2]);
const here = (path) => join(import.meta.dirname, path);
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'";

function described(url, body) {
  const integrity = `sha256-${createHash("sha256").update(body).digest("base64")}`;
  return { url, integrity, size: body.length };
}

/** Not .gz or .xz, which some hosts would unpack on the way. */
async function addAsset(name, body, ending = "bin") {
  const url = `assets/${name}-${createHash("sha256").update(body).digest("hex").slice(0, 10)}.${ending}`;
  await writeFile(join(out, url), body);
  return described(url, body);
}

async function bundled(entry, format, constants) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    format,
    minify: true,
    write: false,
    target: "safari16.4",
    external: ["node:*", "ws"],
    define: { ...Object.fromEntries(define), "process.env.NODE_ENV": '"production"' },
    logLevel: "warning",
  });
  return outputFiles[0].contents;
}

async function packedPython() {
  // Without columns for tracebacks, compiled code is a fifth smaller.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const python = await loadPyodide({ env });
  python.mountNodeFS("/sources", here("../src"));
  python.mountNodeFS("/packages", here("packages"));
  python.mountNodeFS("/site", here("."));
  python.FS.mkdir("/out");
  python.runPython(await readFile(here("packing.py"), "utf8"));
  const names = python.FS.readdir("/out").filter((name) => !name.startsWith("."));
  return Object.fromEntries(names.map((name) => [name, python.FS.readFile(`/out/${name}`)]));
}

async function addWorker() {
  const { core, ...late } = await packedPython();
  const pyodide = (name) => readFile(here(`node_modules/pyodide/${name}`));
  const files = { runtime: await addAsset("pyodide", await pyodide("pyodide.asm.mjs"), "js") };
  const first = { wasm: await pyodide("pyodide.asm.wasm"), core };
  for (const [name, body] of Object.entries(first))
    files[name] = await addAsset(name, gzipSync(body, { level: 9 }));
  for (const [name, body] of Object.entries(late)) files[name] = await addAsset(name, body);
  return addAsset("worker", await bundled("worker.ts", "esm", { FILES: files }), "js");
}

/** Returns its copy for the service worker. */
async function finishPage(worker) {
  const [, version] = (await readFile(here("../pyproject.toml"), "utf8")).match(
    /^version = "(.*)"/m,
  );
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="worker" content="${worker.url}">`,
    `<meta name="wheel" content="numberplay-${version}-py3-none-any.whl">`,
  ];
  const path = join(out, "index.html");
  const page = (await readFile(path, "utf8"))
    .replace("<title>", `${head.join("")}<title>`)
    .replaceAll("Safari 15", "Safari 16.4");
  await writeFile(path, page);
  return addAsset("page", Buffer.from(page));
}

async function addServiceWorker(page) {
  const files = [];
  for (const name of (await readdir(join(out, "assets"))).sort())
    files.push(described(`assets/${name}`, await readFile(join(out, "assets", name))));
  const wasm = files.find(({ url }) => url.startsWith("assets/wasm-"));
  const constants = { FILES: files, PAGE: page.url, WASM: wasm.url };
  const script = await bundled("service-worker.ts", "iife", constants);
  await writeFile(join(out, "service-worker.js"), script);
}

const there = existsSync(out) ? await readdir(out) : [];
if (there.some((name) => !name.startsWith(".")) && !there.includes("service-worker.js")) {
  console.error(`${out} holds other files than a numberplay site. Name a new or an empty folder.`);
  process.exit(1);
}
// Only the site's own files are replaced, as the folder may be a checkout or hold a CNAME.
const client = join(out, ".client");
execFileSync(process.execPath, ["build.mjs", client, "site.tsx"], { cwd: here("../client") });
await writeFile(join(out, "service-worker.js"), "");
await rm(join(out, "assets"), { recursive: true, force: true });
await cp(client, out, { recursive: true });
await rm(client, { recursive: true });
await cp(here("../licences"), join(out, "licences"), { recursive: true });
await cp(here("licences"), join(out, "licences"), { recursive: true });
await addServiceWorker(await finishPage(await addWorker()));
