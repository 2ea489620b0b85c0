// The client's layers, and what breaks them. Imports of types and of stylesheets count too.
import { posix } from "node:path";

/** Lowest first. A part imports only itself and the layers before it. */
const LAYERS = [
  ["protocol.ts", "range.ts", "stylesheets.d.ts"],
  ["art", "net"],
  ["locales"],
  ["ui"],
  ["site"],
  ["games/game.ts"],
  ["games/*"],
  ["games/catalogue.ts"],
  ["games/GamePicture.tsx"],
  ["learning", "shelf", "family"],
  ["board", "room", "path"],
  ["classroom", "grownups", "print"],
  ["screens"],
  ["main.tsx"],
  ["site.tsx"],
];

/** Each file's text, by its path from the client's folder. */
export type Sources = ReadonlyMap<string, string>;

const RELATIVE_IMPORT = /\b(?:from|import)[\s(]*"(\.\.?\/[^"]+)"/g;

export function importsOf(file: string, sources: Sources, kind = RELATIVE_IMPORT): string[] {
  return [...(sources.get(file) ?? "").matchAll(kind)].map(([, written = ""]) => {
    const path = posix.join(posix.dirname(file), written);
    return [`${path}.ts`, `${path}.tsx`].find((each) => sources.has(each)) ?? path;
  });
}

/** A top folder or file, or one in games/. */
export const partOf = (file: string) =>
  file.split("/", file.startsWith("games/") ? 2 : 1).join("/");
const isGame = (part: string) => /^games\/[^.]+$/.test(part);
export const layerOf = (part: string) =>
  LAYERS.findIndex((parts) => parts.includes(isGame(part) ? "games/*" : part));

function* wrongWays(sources: Sources): Generator<string> {
  for (const file of sources.keys()) {
    const part = partOf(file);
    if (layerOf(part) < 0) yield `${file} is in no layer. Add ${part} to tools/layers.ts.`;
    for (const imported of importsOf(file, sources)) {
      const other = partOf(imported);
      if (other === part) continue;
      if (layerOf(other) < 0 || layerOf(other) >= layerOf(part))
        yield `${file} imports ${imported}, which is not in a lower layer.`;
      else if (isGame(other) && part !== "games/catalogue.ts")
        yield `${file} imports ${imported}. Reach a game through the catalogue.`;
    }
  }
}

function* circles(sources: Sources): Generator<string> {
  const seen = new Set<string>();
  function* visit(file: string, trail: string[]): Generator<string> {
    if (trail.includes(file))
      yield `These import each other: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`;
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of new Set(importsOf(file, sources)))
      yield* visit(imported, [...trail, file]);
  }
  for (const file of sources.keys()) yield* visit(file, []);
}

export function faultsIn(sources: Sources): string[] {
  return [...wrongWays(sources), ...circles(sources)];
}
