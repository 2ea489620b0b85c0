// Bundles the client into the folder given, or into the Python package beside this one.
// The static site names its own entry point after the folder.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { lateStylesheets } from "./tools/stylesheets.mjs";

const [out = "../src/numberplay/web/static", entry = "main.tsx"] = process.argv.slice(2);
await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });

const options = {
  outdir: join(out, "assets"),
  bundle: true,
  format: "esm",
  charset: "utf8",
  minify: true,
  metafile: true,
  target: "safari15",
  loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
  logLevel: "warning",
};
const { metafile } = await build({
  ...options,
  entryPoints: [entry, "icons/*.svg", "icons/*.png"],
  entryNames: "[name]-[hash]",
  splitting: true,
  // Every later part leans on the whole first page, which so stays one file. Otherwise it is cut
  // into dozens, one for each set of parts that share some code, and small files compress badly.
  inject: [entry],
  plugins: [await lateStylesheets(entry, options)],
});

const outputs = Object.entries(metafile.outputs);
const url = (path) => `assets/${basename(path)}`;
const [script, main] = outputs.find(([, { entryPoint }]) => entryPoint === entry);
const copied = (source) => outputs.find(([, { inputs }]) => source in inputs)[0];

// esbuild writes a copy of the first page's stylesheet for each later part.
for (const [path] of outputs) {
  if (path.endsWith(".css") && path !== main.cssBundle) await rm(path);
}

// Like every asset, the manifest is named after its content, so that it can be cached for good.
const manifest = (await readFile("icons/app.webmanifest", "utf8")).replace(/[\w-]+\.png/g, (icon) =>
  basename(copied(`icons/${icon}`)),
);
const hash = createHash("sha256").update(manifest).digest("hex").slice(0, 8);
const manifestPath = join(out, "assets", `app-${hash}.webmanifest`);
await writeFile(manifestPath, manifest);

const built = {
  "main.tsx": script,
  "main.css": main.cssBundle,
  "icons/app.webmanifest": manifestPath,
};
const preloads = main.imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`);
const page = (await readFile("index.html", "utf8"))
  .replace(/assets\/([\w./-]+)/g, (_, source) => url(built[source] ?? copied(source)))
  .replace("</head>", `${preloads.join("")}</head>`);
await writeFile(join(out, "index.html"), page);
