import type { GameId, OpenRoom, Reach, Refusal, RoomSummary } from "../protocol";
import { host } from "./host";
import { deviceToken } from "./memory";

export type Trouble = Refusal | { reason: "unreachable"; details: Record<string, never> };
export type Answer<T> =
  | { value: T; headers?: Headers; trouble?: undefined }
  | { value?: undefined; headers?: undefined; trouble: Trouble };

export const UNREACHABLE: Trouble = { reason: "unreachable", details: {} };

export type Attempt<T> = (init?: RequestInit) => Promise<Answer<T>>;
type Unlock = <T>(
  attempt: Attempt<T>,
  refused: Answer<T>,
  init?: RequestInit,
) => Promise<Answer<T>>;

let unlock: Unlock = async (_, refused) => refused;

/** Says how to go on with a request that takes the operator's key. */
export function onKeyNeeded(how: Unlock): void {
  unlock = how;
}

export async function ask<T>(path: string, init?: RequestInit): Promise<Answer<T>> {
  const attempt: Attempt<T> = (sent) => received<T>(path, sent, (response) => response.json());
  const answer = await attempt(init);
  return answer.trouble?.reason === "operator_key_needed" ? unlock(attempt, answer, init) : answer;
}

export async function received<T>(
  path: string,
  init: RequestInit | undefined,
  read: (response: Response) => Promise<T>,
): Promise<Answer<T>> {
  try {
    const response = await host.fetch(path, init);
    if (response.ok) return { value: await read(response), headers: response.headers };
    const body = await response.json();
    return { trouble: body.reason ? body : UNREACHABLE };
  } catch {
    return { trouble: UNREACHABLE };
  }
}

/** Only letters and digits, so that nothing typed can change the path. */
export function roomPath(code: string): string {
  return `rooms/${encodeURIComponent(code.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 32) || "-")}`;
}

export function post<T, Body>(path: string, body: Body): Promise<Answer<T>> {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export const openRoom = (game: GameId) =>
  post<RoomSummary, OpenRoom>("rooms", { game, token: deviceToken() });
export const lookUpRoom = (code: string) => ask<RoomSummary>(roomPath(code));
/** Null if it has gone. Unlike a typed code, that spends none of the network's wrong codes. */
export const lookUpLastRoom = (code: string) =>
  post<RoomSummary | null, { code: string; token: string }>("last-room", {
    code,
    token: deviceToken(),
  });
export const askReach = () => ask<Reach>("reach");
export const qrCodeUrl = (link: string) => `api/qr?link=${encodeURIComponent(link)}`;
