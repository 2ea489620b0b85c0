import { readdirSync, readFileSync } from "node:fs";

const NOT_THE_APP = ["node_modules", "tests", "tools"];

function filesIn(folder: string): string[] {
  return readdirSync(folder || ".", { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (NOT_THE_APP.includes(path)) return [];
    return entry.isDirectory() ? filesIn(`${path}/`) : [path];
  });
}

/** The app's scripts and stylesheets by path. Run from the client's folder. */
export function readSources(): Map<string, string> {
  const paths = filesIn("").filter((path) => /\.(tsx?|css)$/.test(path));
  return new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
}
