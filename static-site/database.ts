// Snapshots and events in IndexedDB, for storage/browser/store.py. Each call is one transaction.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { StoreTrouble } from "../client/site/messages";

interface Row {
  version: number;
  body: string;
  saved_s: number;
}

interface Schema extends DBSchema {
  snapshots: { key: string; value: Row };
  /** One step's events, under their log and their place in it. */
  events: { key: [string, number]; value: string[] };
}

type Stores = ["snapshots", "events"];
type Work = IDBPTransaction<Schema, Stores, "readwrite">;
type Answer = { value?: unknown } | { trouble: StoreTrouble | "lost" };

const NAME = "numberplay";
const STORES: Stores = ["snapshots", "events"];
const READS = ["load", "keys", "events"];
const PROBE = "upkeep/probe";

const inLog = (log: string) => IDBKeyRange.bound([log], [log, Infinity]);

export class Database {
  private connection?: Promise<IDBPDatabase<Schema>>;
  private readonly tabs = new BroadcastChannel(`${NAME}.changes`);

  constructor(
    onChangeElsewhere: (key: string) => void,
    /** Told null after each write that worked. */
    private readonly onTrouble: (trouble: StoreTrouble | null) => void,
  ) {
    this.tabs.onmessage = ({ data }) => onChangeElsewhere(data);
  }

  /** From a call's name and arguments to its answer, both as JSON. */
  call = async (json: string): Promise<string> => {
    const [name, ...values] = JSON.parse(json) as [keyof typeof CALLS, ...never[]];
    const reads = READS.includes(name);
    let answer = await this.attempt(name, values, reads);
    if (reads && "trouble" in answer) answer = await this.attempt(name, values, reads);
    if (!("trouble" in answer)) {
      if (!reads) this.onTrouble(null);
    } else if (answer.trouble !== "lost") this.onTrouble(answer.trouble);
    return JSON.stringify(answer);
  };

  private async attempt(name: keyof typeof CALLS, values: never[], reads: boolean) {
    // Safari closes the connections of a tab in the background, and says so only when one is used.
    const work = await this.begin(reads)
      .catch(() => this.begin(reads))
      .catch((error: Error) => error);
    if (work instanceof Error) return failure(work, "blocked");
    const changed: string[] = [];
    const run = CALLS[name] as (work: Work, changed: string[], ...values: never[]) => unknown;
    try {
      const [value] = await Promise.all([
        whole(work, () => run(work, changed, ...values)),
        work.done,
      ]);
      for (const key of changed) this.tabs.postMessage(key);
      return { value };
    } catch (error) {
      this.disconnect();
      return failure(work.error ?? (error as Error), "lost");
    }
  }

  private async begin(reads: boolean): Promise<Work> {
    try {
      this.connection ??= openDB<Schema>(NAME, 1, {
        upgrade: (fresh) => STORES.map((each) => fresh.createObjectStore(each)),
        blocking: () => this.disconnect(),
      });
      const mode = reads ? "readonly" : "readwrite";
      return (await this.connection).transaction(STORES, mode, { durability: "strict" }) as Work;
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  private disconnect(): void {
    this.connection?.then(
      (open) => open.close(),
      () => {},
    );
    this.connection = undefined;
  }
}

/** A request that throws before it is made would otherwise leave those before it to be kept. */
async function whole(work: Work, run: () => unknown): Promise<unknown> {
  try {
    return await run();
  } catch (error) {
    await Promise.resolve()
      .then(() => work.abort())
      .catch(() => {});
    throw error;
  }
}

function failure(error: Error, otherwise: "blocked" | "lost"): Answer {
  return { trouble: error.name === "QuotaExceededError" ? "full" : otherwise };
}

const CALLS = {
  load: (work: Work, _: string[], key: string) => work.objectStore("snapshots").get(key),

  async keys(work: Work, _: string[], prefix: string) {
    const keys = await work.objectStore("snapshots").getAllKeys(IDBKeyRange.lowerBound(prefix));
    return keys.filter((key) => key.startsWith(prefix));
  },

  /** A row's key does not say how many events come before it, so those have to be counted. */
  events: async (work: Work, _: string[], log: string, skip: number) =>
    (await work.objectStore("events").getAll(inLog(log))).flat().slice(skip),

  /** Whether the stored version was the one before. */
  async save(work: Work, changed: string[], key: string, row: Row, events: string[], log: string) {
    const [snapshots, logs] = [work.objectStore("snapshots"), work.objectStore("events")];
    const [before, last] = await Promise.all([
      snapshots.get(key),
      events.length ? logs.openKeyCursor(inLog(log), "prev") : null,
    ]);
    if ((before?.version ?? 0) !== row.version - 1) return false;
    await snapshots.put(row, key);
    if (events.length) await logs.add(events, [log, (last?.key[1] ?? 0) + 1]);
    changed.push(key);
    return true;
  },

  async erase(work: Work, changed: string[], keys: string[]) {
    for (const key of keys) {
      await work.objectStore("snapshots").delete(key);
      await work.objectStore("events").delete(inLog(key));
      changed.push(key);
    }
  },

  /** The keys that went. */
  async expire(
    work: Work,
    changed: string[],
    prefix: string,
    idleS: number,
    nowS: number,
    followed: string[],
  ): Promise<string[]> {
    const snapshots = work.objectStore("snapshots");
    for (const key of await CALLS.keys(work, changed, prefix)) {
      const row = (await snapshots.get(key)) as Row;
      if (followed.includes(key) || row.saved_s > nowS)
        await snapshots.put({ ...row, saved_s: nowS }, key);
      else if (row.saved_s < nowS - idleS) await CALLS.erase(work, changed, [key]);
    }
    return changed;
  },

  async check(work: Work) {
    await work.objectStore("events").put([], [PROBE, 0]);
  },
};
