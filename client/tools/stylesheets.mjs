// Keeps the styles that the first page does not need out of its stylesheet. Each part that
// layers.ts lists gets one sheet of those. They follow the first page's in the cascade, lowest
// layer first, so that a part can restyle what it is built from.
import { basename, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { layerOf, partOf } from "./layers.ts";

/** In the order in which they are imported. */
async function lateFiles(entry, options) {
  const { metafile } = await build({ ...options, entryPoints: [entry], write: false });
  const first = new Set([entry]);
  for (const file of first) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind !== "dynamic-import") first.add(path);
  }
  const { cssBundle } = Object.values(metafile.outputs).find((each) => each.entryPoint === entry);
  const files = Object.keys(metafile.outputs[cssBundle].inputs);
  return files.filter((file) => file.endsWith(".css") && !first.has(file));
}

/** Returns its address. */
async function writeSheet(part, files, options) {
  const { metafile } = await build({
    ...options,
    stdin: {
      contents: files.map((file) => `@import "./${file}";`).join(""),
      loader: "css",
      resolveDir: ".",
    },
    entryNames: `${basename(part)}-[hash]`,
  });
  return `assets/${basename(Object.keys(metafile.outputs).find((path) => path.endsWith(".css")))}`;
}

/** Writes those sheets. Returns the esbuild plugin that has each script ask for its own. */
export async function lateStylesheets(entry, options) {
  const parts = [...Map.groupBy(await lateFiles(entry, options), partOf)];
  parts.sort(([a], [b]) => layerOf(a) - layerOf(b));
  const calls = new Map();
  for (const [rank, [part, files]] of parts.entries()) {
    const url = await writeSheet(part, files, options);
    for (const file of files) calls.set(file, `addStylesheet("${url}", ${rank});`);
  }
  const imported = 'import { addStylesheet } from "./ui/loading/stylesheets";';
  return {
    name: "late stylesheets",
    setup({ onLoad }) {
      onLoad({ filter: /\.css$/ }, ({ path }) => {
        const call = calls.get(relative(".", path).replaceAll(sep, "/"));
        return call && { contents: imported + call, loader: "js", resolveDir: resolve(".") };
      });
    },
  };
}
