// Starting Pyodide from the site's own files.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { NotDownloaded, unzipped, urlOf } from "./downloads";
import type { SiteFile } from "./files";

export type Files = Record<string, SiteFile> &
  Record<"runtime" | "wasm" | "core" | "native", SiteFile>;

export const PACKS_FOLDER = "/packs";

/** Rejects with NotDownloaded, or else because this browser cannot run it. */
export function startPython(
  files: Files,
  onProgress: (share: number) => void,
): Promise<PyodideAPI> {
  const needed = [files.wasm, files.core, files.native];
  const total = needed.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;

  function count(bytes: number) {
    arrived += bytes;
    onProgress(arrived / total);
  }

  return new Promise((resolve, reject) => {
    async function start() {
      const runtime = import(urlOf(files.runtime)).catch(() => Promise.reject(new NotDownloaded()));
      const [{ default: createPyodideModule }, wasm, core, native] = await Promise.all([
        runtime,
        unzipped(files.wasm, count),
        unzipped(files.core, count),
        unzipped(files.native, count),
      ]);
      // Pyodide can only be told an address for these two, and they are in hand already.
      const headers = { "Content-Type": "application/wasm" };
      globalThis.fetch = async (url) =>
        String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(core);
      // Where the browser cannot take its code, Pyodide only logs that, and waits for ever.
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiate(...given);
        instance.catch(reject);
        return instance;
      };
      const python = await loadPyodide({
        indexURL: new URL(".", location.href).href,
        createPyodideModule,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        enableRunUntilComplete: false,
      });
      python.FS.mkdirTree(PACKS_FOLDER);
      python.FS.writeFile(`${PACKS_FOLDER}/native.so`, new Uint8Array(native));
      return python;
    }
    start().then(resolve, reject);
  });
}
