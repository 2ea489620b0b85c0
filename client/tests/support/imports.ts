// The app's sources, and which of them arrive together.
import { importsOf } from "../../tools/layers";
import { readSources } from "../../tools/sources";

const AT_ONCE = /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]+)"/gm;
const LATE = /\bimport\("(\.[^"]+)"/g;

export const sources = readSources();

/** The scripts that are fetched when they are needed. */
export const lateScripts = [...sources.keys()].flatMap((file) => importsOf(file, sources, LATE));

/** The script and all that it imports at once. */
export function filesWith(script: string): string[] {
  const files = new Set([script]);
  for (const file of files) {
    for (const imported of importsOf(file, sources, AT_ONCE)) files.add(imported);
  }
  return [...files];
}

/** What the pattern's first group finds. */
export const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);
