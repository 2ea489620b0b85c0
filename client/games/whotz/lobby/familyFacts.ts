// A family's facts live on the host's device, which lends them to each room that it hosts.
import { useEffect } from "preact/hooks";
import { type Answer, post, roomPath } from "../../../net/api";
import { deviceToken, recall, remember } from "../../../net/memory";
import { useSession } from "../../../net/session";
import type { OwnFact } from "../../../protocol";

declare module "../../../net/memory" {
  interface Memory {
    facts: OwnFact[];
    factRooms: string[];
  }
}

const ROOMS_LENT_TO = 5;
const upToDate = new Set<string>();

function put(code: string, facts: readonly OwnFact[]): Promise<Answer<OwnFact[]>> {
  return post(`${roomPath(code)}/facts`, { token: deviceToken(), facts });
}

const lentTo = (except: string) => (recall("factRooms") ?? []).filter((each) => each !== except);

/** A room that cannot be reached stays on the list, and is asked again next time. */
async function takeBack(codes: readonly string[]): Promise<void> {
  for (const code of codes) {
    upToDate.delete(code);
    const { trouble } = await put(code, []);
    if (!trouble || ["unknown_room", "host_only"].includes(trouble.reason)) {
      remember("factRooms", lentTo(code));
    }
  }
}

async function lend(code: string, facts: readonly OwnFact[]): Promise<Answer<OwnFact[]>> {
  if (facts.length > 0) remember("factRooms", [...lentTo(code), code]);
  const answer = await put(code, facts);
  if (answer.value) upToDate.add(code);
  if (answer.value?.length === 0) remember("factRooms", lentTo(code));
  return answer;
}

/** Earlier rooms give up their copies, so that what is deleted here is deleted everywhere. */
export async function changeFacts(code: string, facts: readonly OwnFact[]) {
  const answer = await lend(code, facts);
  if (answer.value) {
    remember("facts", answer.value);
    await takeBack(lentTo(code));
  }
  return answer;
}

export function useFamilyFacts(): void {
  const { view, connected } = useSession();
  useEffect(() => {
    if (!view.host || !connected || upToDate.has(view.code)) return;
    const facts = recall("facts") ?? [];
    if (facts.length === 0) takeBack(recall("factRooms") ?? []);
    else lend(view.code, facts).then(() => takeBack(lentTo(view.code).slice(0, -ROOMS_LENT_TO)));
  }, [view.code, view.host, connected]);
}
