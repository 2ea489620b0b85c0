// The Web Worker that stands in for a server. It passes the page's messages to offline/host.py.
import type { FromWorker, ToWorker } from "../client/site/messages";
import { Database } from "./database";
import { atOnce, NotDownloaded } from "./downloads";
import type { SiteFile } from "./files";
import { type Files, startPython } from "./python";

declare const FILES: Files;

const tell = (message: FromWorker) => postMessage(message);

const database = new Database(
  (key) => started.then((host) => host.changed_elsewhere(key)),
  (trouble) => tell({ type: "store", trouble }),
);
database.call('["check"]');

function fetchPack(name: string): Uint8Array {
  const pack = atOnce(FILES[name] as SiteFile);
  if (pack) return pack;
  tell({ type: "failed", cause: "download" });
  throw new NotDownloaded();
}

const started = startPython(FILES, (share) => tell({ type: "progress", share })).then((python) => {
  python.pyimport("sitecustomize").finder.fetch = fetchPack;
  return python.pyimport("numberplay.offline.start").start(database.call);
});

started.then(
  () => tell({ type: "ready" }),
  (error) => {
    const cause = error instanceof NotDownloaded ? "download" : "browser";
    if (cause === "browser") console.warn(error);
    tell({ type: "failed", cause });
  },
);

async function obey(host: Awaited<typeof started>, message: ToWorker): Promise<void> {
  const { id } = message;
  if (message.type === "text") return host.hear(id, message.text);
  if (message.type === "close") return host.hang_up(id);
  try {
    if (message.type === "open") {
      await host.open(id, message.url, (text: string) => tell({ type: "text", id, text }));
    } else {
      const { method, url, headers, body } = message;
      const answer = await host.request(method, url, JSON.stringify(headers), body);
      const [refused, bytes, given] = answer.toJs();
      answer.destroy();
      tell({ type: "response", id, refused, body: bytes, headers: JSON.parse(given) });
    }
  } finally {
    tell({ type: "closed", id });
  }
}

/** A request may fail alone. Anything else fails only if Python itself has stopped. */
function onFault(error: unknown, { type }: ToWorker): void {
  console.error(error);
  if (type !== "request") tell({ type: "failed", cause: "fault" });
}

addEventListener("message", ({ data }) =>
  started.then(
    (host) => obey(host, data).catch((error) => onFault(error, data)),
    () => {},
  ),
);
