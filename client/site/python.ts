// The worker in which Python runs. Whatever is asked of it while it loads waits its turn.
import {
  type Answered,
  type Failure,
  type FromWorker,
  KEPT,
  type StoreTrouble,
  type ToWorker,
} from "./messages";
import { built, change, state } from "./state";
import { isKept } from "./versions";

const listeners = new Map<number, (message: Answered) => void>();
const unsent: ToWorker[] = [];
let worker: Worker | undefined;
let lastId = 0;
let storeTrouble: StoreTrouble | null = null;
let failure: Failure | undefined;

export function startPython(onReady: () => void): void {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    fail("browser");
    return;
  }
  worker = new Worker(built("worker"), { type: "module", name: isKept() ? KEPT : "" });
  // Only a script that arrived can have an error with a message.
  worker.onerror = ({ message }) => state.loading && fail(message ? "browser" : "download");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === "progress") change({ arrived: data.share });
    else if (data.type === "failed") fail(data.cause);
    else if (data.type === "store") noteStore(data.trouble);
    else if (data.type === "ready") {
      change({ loading: false });
      onReady();
    } else {
      listeners.get(data.id)?.(data);
      if (data.type === "closed") listeners.delete(data.id);
    }
  };
  for (const message of unsent.splice(0)) send(message);
}

/** A move that was not saved is tried again and again, which is no news to tell each time. */
function noteStore(trouble: StoreTrouble | null): void {
  const isNews = trouble !== storeTrouble || !document.querySelector("[data-playing]");
  if (trouble ? isNews : storeTrouble && state.mishap === storeTrouble) change({ mishap: trouble });
  storeTrouble = trouble;
}

function fail(cause: Failure): void {
  if (state.loading) {
    failure = cause;
    for (const [id, listener] of listeners) listener({ type: "closed", id });
  }
  change({ loading: false, mishap: cause });
}

/** A new id, whose answers go to the listener until it is closed. */
export function listen(listener: (message: Answered) => void): number {
  listeners.set(++lastId, listener);
  return lastId;
}

export function send(message: ToWorker): void {
  if (failure) change({ mishap: failure });
  else if (worker) worker.postMessage(message);
  else unsent.push(message);
}

export async function askPython(url: string, init: RequestInit = {}): Promise<Response> {
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const headers = Object.fromEntries(new Headers(init.headers));
  return new Promise((resolve, reject) => {
    const id = listen((answer) => {
      if (answer.type !== "response") return reject();
      resolve(new Response(answer.body, { ...answer, status: answer.refused ? 400 : 200 }));
    });
    send({ type: "request", id, url, method: init.method ?? "GET", headers, body });
    if (failure) reject();
  });
}
