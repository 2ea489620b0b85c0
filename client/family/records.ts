// Keeping this device and its family's record in step.
import { useEffect } from "preact/hooks";
import { everyGame } from "../games/catalogue";
import type { Trouble } from "../net/api";
import { changeChild, childrenHere, refreshFamily, useFamily } from "../net/family";
import { onRemembered, recall, remember } from "../net/memory";
import type { RoomView } from "../protocol";
import { setReading } from "../ui/device/speech";
import { forgetPupils, OLD_KEYS } from "./released";

declare module "../net/memory" {
  interface Memory {
    /** Read-aloud as the children last had it. If the device differs, somebody has switched it. */
    readingAgreed: boolean;
  }
}

const KITS = everyGame.flatMap(({ kits }) => (kits ? [kits.memory] : []));
/** What earlier releases kept, and what games keep to play with. */
const BROUGHT = [...OLD_KEYS, "kitsAgreed", ...KITS] as const;

/** Call it once. A school's tablet never sees the home page, and earlier releases left names there too. */
export function keepFamilyInStep(): void {
  for (const key of KITS) onRemembered(key, () => syncFamily());
  forgetPupils();
}

/** Loads the family, and hands it whatever this browser has that it lacks. */
export async function syncFamily(wanted = false): Promise<Trouble | undefined> {
  const { value, trouble } = await refreshFamily();
  const brought = BROUGHT.some((key) => (recall(key) as unknown[] | undefined)?.length);
  if (value && (brought || value.kits.length > 0)) {
    const part = await import("./handingOver").catch(() => null);
    await part?.bringHome(wanted);
  }
  return trouble;
}

/** In a room: read-aloud follows the children who sit at this device, and their record follows it. */
export function useRecords(view: RoomView | null): void {
  const ids = view?.players.flatMap(({ child, left }) => (child && !left ? [child] : [])) ?? [];
  const family = useFamily();
  const seated = family ? childrenHere().filter(({ id }) => ids.includes(id)) : [];
  const reads = seated.some((each) => each.read_aloud);

  useEffect(() => {
    if (view?.device) syncFamily();
  }, [view?.device, ids.join(), view?.match?.number]);

  useEffect(() => {
    if (seated.length === 0) return;
    function saveSwitch(): boolean {
      const wanted = recall("readAloud") ?? false;
      if (wanted === (recall("readingAgreed") ?? false)) return false;
      remember("readingAgreed", wanted);
      for (const { id } of seated) changeChild(id, { read_aloud: wanted });
      return true;
    }
    if (!saveSwitch() && reads !== (recall("readAloud") ?? false)) {
      setReading(reads);
      remember("readingAgreed", reads);
    }
    addEventListener("click", saveSwitch);
    return () => removeEventListener("click", saveSwitch);
  }, [seated.map(({ id }) => id).join()]);
}
