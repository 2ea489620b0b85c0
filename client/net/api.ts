import {
  type Deck,
  type FamilyFacts,
  type GameId,
  LARGEST_DECK_FILE,
  type MakeDeck,
  type NewClass,
  type OpenRoom,
  type Reach,
  type Refusal,
  type RoomSummary,
} from "../protocol";
import { withKey } from "../ui/link/operatorKey";
import { deviceToken } from "./memory";

export type Trouble = Refusal | { reason: "unreachable"; details: Record<string, never> };
export type Answer<T> =
  | { value: T; headers?: Headers; trouble?: undefined }
  | { value?: undefined; headers?: undefined; trouble: Trouble };

const UNREACHABLE: Trouble = { reason: "unreachable", details: {} };

export function ask<T>(path: string, init?: RequestInit): Promise<Answer<T>> {
  return withKey((keyed) => fetched<T>(path, keyed), init);
}

async function fetched<T>(path: string, init?: RequestInit): Promise<Answer<T>> {
  try {
    const response = await fetch(`api/${path}`, init);
    const body = await response.json();
    if (response.ok) return { value: body, headers: response.headers };
    return { trouble: body.reason ? body : UNREACHABLE };
  } catch {
    return { trouble: UNREACHABLE };
  }
}

/** Only letters and digits, so that nothing typed can change the path. */
export function roomPath(code: string): string {
  return `rooms/${encodeURIComponent(code.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 32) || "-")}`;
}

export function post<T>(
  path: string,
  body: OpenRoom | MakeDeck | NewClass | FamilyFacts | { code: string; token: string },
): Promise<Answer<T>> {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** One byte past the limit is enough for the server to refuse a huge file. */
export function uploadDeck(file: File): Promise<Answer<Deck>> {
  return ask("decks/upload", { method: "POST", body: file.slice(0, LARGEST_DECK_FILE + 1) });
}

export const makeDeck = (wish: MakeDeck) => post<Deck>("decks/make", wish);
export const deckFileUrl = (code: string) => `api/${roomPath(code)}/deck`;
export const openRoom = (game: GameId) =>
  post<RoomSummary>("rooms", { game, token: deviceToken() });
export const lookUpRoom = (code: string) => ask<RoomSummary>(roomPath(code));
/** Null if it has gone. Unlike a typed code, that spends none of the network's wrong codes. */
export const lookUpLastRoom = (code: string) =>
  post<RoomSummary | null>("last-room", { code, token: deviceToken() });
export const askReach = () => ask<Reach>("reach");
export const qrCodeUrl = (link: string) => `api/qr?link=${encodeURIComponent(link)}`;
