// node load.mjs DRIVER PORT SERVER_PID ROOMS WARM_UP_S MEASURE_S [DATABASE_PID]
// Plays on loopback, prints one line of JSON, and stops by itself.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MOVE_MS, Party } from "./party.mjs";

const driver = await import(`./drivers/${process.argv[2]}.mjs`);
const [port, pid, rooms, warmUpS, measureS, databasePid] = process.argv.slice(3).map(Number);
const OPENING_AT_ONCE = 10;
const STRAGGLERS_MS = 1000;
const TICK_US = 10_000;

// With that of its children that have ended.
function cpuUs(id) {
  const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * TICK_US, 0);
}

// PostgreSQL has a process for each connection.
function databaseCpuUs() {
  if (!databasePid) return 0;
  const children = readFileSync(`/proc/${databasePid}/task/${databasePid}/children`, "utf8");
  return [databasePid, ...children.match(/\d+/g)].reduce((sum, id) => sum + cpuUs(id), 0);
}

function residentKb() {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
}

// One room first, so that code which loads on first use is not counted as memory for rooms.
const parties = [await new Party().open(driver, port)];
const idleKb = residentKb();
while (parties.length < rooms) {
  const length = Math.min(OPENING_AT_ONCE, rooms - parties.length);
  parties.push(
    ...(await Promise.all(Array.from({ length }, () => new Party().open(driver, port)))),
  );
}

const begin = performance.now();
const [from, until] = [begin + warmUpS * 1000, begin + (warmUpS + measureS) * 1000];
const latencies = [];
let done = 0;
for (const party of parties) {
  party.play(begin + Math.random() * 4 * MOVE_MS, (dueAt, ms) => {
    done += 1;
    if (dueAt >= from && dueAt < until) latencies.push(ms);
  });
}

await sleep(from - performance.now());
const before = { cpu: cpuUs(pid), databaseCpu: databaseCpuUs(), done };
const residents = [];
for (let tenth = 1; tenth <= 10; tenth++) {
  await sleep(Math.max(0, from + tenth * measureS * 100 - performance.now()));
  residents.push(residentKb());
}
const [cpu, moves] = [cpuUs(pid) - before.cpu, done - before.done];
const databaseCpu = databaseCpuUs() - before.databaseCpu;
await sleep(STRAGGLERS_MS);

// Moves that a server never got to are at least this late.
const scheduled = (rooms * measureS * 1000) / MOVE_MS;
if (latencies.length < 0.98 * scheduled) {
  while (latencies.length < scheduled) latencies.push(STRAGGLERS_MS);
}
latencies.sort((a, b) => a - b);
const percentile = (share) => latencies[Math.floor(share * (latencies.length - 1))];
const result = {
  cpu_us_per_action: cpu / moves,
  database_cpu_us_per_action: databaseCpu / moves,
  p50_ms: percentile(0.5),
  p99_ms: percentile(0.99),
  kb_per_room: (residents.at(-1) - idleKb) / (rooms - 1),
  actions_per_s: moves / measureS,
  resident_kb: residents,
};
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit());
