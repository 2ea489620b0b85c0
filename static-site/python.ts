// Starting Pyodide from the site's own files.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { compiled, NotDownloaded, unzipped, urlOf } from "./downloads";
import type { SiteFile } from "./files";

export type Files = Record<string, SiteFile> & Record<"runtime" | "wasm" | "core", SiteFile>;

/** Rejects with NotDownloaded, or else because this browser cannot run it. */
export function startPython(
  files: Files,
  onProgress: (share: number) => void,
): Promise<PyodideAPI> {
  let arrived = 0;

  function count(bytes: number) {
    arrived += bytes;
    onProgress(arrived / (files.wasm.size + files.core.size));
  }

  return new Promise((resolve, reject) => {
    async function start() {
      const [module, core, { default: createPyodideModule }] = await Promise.all([
        compiled(files.wasm, count),
        unzipped(files.core, count),
        import(urlOf(files.runtime)).catch(() => Promise.reject(new NotDownloaded())),
      ]);
      // Pyodide can only be told an address for these two, and they are in hand already.
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? core : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        // Where the browser cannot take its code, Pyodide only logs that, and waits for ever.
        instance.catch(reject);
        return { module, instance: await instance };
      };
      return loadPyodide({
        indexURL: new URL(".", location.href).href,
        createPyodideModule,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        enableRunUntilComplete: false,
      });
    }
    start().then(resolve, reject);
  });
}
