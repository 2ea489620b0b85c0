// Giving this device another key.
import { keepKits } from "../family/handingOver";
import { syncFamily } from "../family/records";
import { type Answer, ask } from "../net/api";
import {
  changeFamily,
  familyHeaders,
  familyKey,
  familyRequest,
  newFamilyKey,
  showNobody,
} from "../net/family";
import { forget, recall, remember } from "../net/memory";
import type { FamilyView } from "../protocol";

/** The old key goes only once the new one is known to open the family. */
async function joinWithNewKey(secret: string, before?: () => void): Promise<Answer<FamilyView>> {
  const key = newFamilyKey();
  const request = { ...familyRequest({ secret }), headers: familyHeaders(key) };
  const answer = await ask<FamilyView>("family/join", request);
  if (answer.trouble) return answer;
  before?.();
  remember("familyKey", key);
  return answer;
}

export async function changeKey(): Promise<Answer<FamilyView>> {
  const joined = await joinWithNewKey(familyKey());
  return joined.trouble ? joined : changeFamily("only-key", {});
}

/** The device's own family is shared with nobody, and comes back when the borrowers leave. */
export async function borrowFor(secret: string): Promise<Answer<FamilyView>> {
  await syncFamily(true);
  const answer = await joinWithNewKey(secret, () =>
    remember("familyKeyAside", recall("familyKeyAside") ?? familyKey()),
  );
  if (answer.trouble) return answer;
  for (const key of ["lastRoom", "unfinishedRooms"] as const) forget(key);
  showNobody();
  keepKits([]);
  return answer;
}
