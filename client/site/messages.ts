// What the page and its worker say to each other. An id names one request, or one socket.

export type StoreTrouble = "full" | "blocked";
export type Failure = "download" | "browser" | "fault";

export type ToWorker = { id: number } & (
  | {
      type: "request";
      method: string;
      url: string;
      headers: Record<string, string>;
      body: Uint8Array;
    }
  | { type: "open"; url: string }
  | { type: "text"; text: string }
  | { type: "close" }
);

export type Answered = { id: number } & (
  | {
      type: "response";
      refused: boolean;
      body: Uint8Array<ArrayBuffer>;
      headers: Record<string, string>;
    }
  | { type: "text"; text: string }
  | { type: "closed" }
);

export type FromWorker =
  | Answered
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "failed"; cause: Failure }
  | { type: "store"; trouble: StoreTrouble | null };

/** The worker's name when a service worker answers for it. */
export const KEPT = "kept";
