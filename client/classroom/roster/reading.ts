import { useState } from "preact/hooks";
import { type Answer, ask, UNREACHABLE } from "../../net/api";
import {
  type Child,
  KEY_HEADER,
  LARGEST_ROSTER,
  type Preview,
  type RosterWishes,
} from "../../protocol";
import { useAsking } from "../../ui/asking";
import { classPath } from "../link";
import { postSealed } from "./sealing";

const TYPING_PAUSE_MS = 300;

export interface Source {
  list: string | File;
  wishes: Partial<RosterWishes>;
}

/** The class that a list is added to. */
export interface Existing {
  code: string;
  teacherKey: string;
  enrolled: readonly Child[];
}

async function readRoster({ list, wishes }: Source, into?: Existing): Promise<Answer<Preview>> {
  const query = new URLSearchParams(
    Object.entries(wishes).map(([key, value]) => [key, `${value}`]),
  );
  const path = `${into ? `${classPath(into.code)}/roster` : "rosters/read"}?${query}`;
  const headers: Record<string, string> = into ? { [KEY_HEADER]: into.teacherKey } : {};
  // One byte past the limit is enough for the server to refuse a huge file.
  const body = new Blob([list]).slice(0, LARGEST_ROSTER + 1);
  // Browsers call a page secure over https, and on the server's own machine.
  if (isSecureContext) return ask(path, { method: "POST", body, headers });
  return postSealed<Preview>(path, body, headers).catch(() => ({
    trouble: UNREACHABLE,
  }));
}

/** The latest answer. It stays in sight, as stale, while the next one is on its way. */
export function useReading(
  source: Source,
  into?: Existing,
): { answer?: Answer<Preview>; stale: boolean } {
  const [read, setRead] = useState<{ source: Source; answer: Answer<Preview> }>();
  const blank = typeof source.list === "string" && !source.list.trim();
  if (blank && read) setRead(undefined);
  useAsking(
    () => (blank ? undefined : readRoster(source, into)),
    (answer) => setRead({ source, answer }),
    [source],
    typeof source.list === "string" ? TYPING_PAUSE_MS : 0,
  );
  return blank ? { stale: false } : { answer: read?.answer, stale: read?.source !== source };
}
