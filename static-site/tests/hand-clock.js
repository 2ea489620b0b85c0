// Goes before the site's worker, whose time then passes only when a page says so, and whose
// rooms get the same seeds in every run.
(() => {
  const [later, alarms] = [setTimeout.bind(self), new Map()];
  let [now, lastId, transactions, stirred] = [1_800_000_000_000, 0, 0, false];
  Date.now = () => now + 0.5; // Or rounding to nanoseconds may lose a millisecond.
  // Python asks for one millisecond more than it means.
  self.setTimeout = (ring, ms = 0) => {
    stirred = true;
    return ms < 3 ? later(ring, ms) : alarms.set(++lastId, [now + Math.round(ms) - 1, ring]).size;
  };

  const [fill, SEED_BYTES] = [crypto.getRandomValues.bind(crypto), 16];
  let seeds = 0;
  crypto.getRandomValues = (into) => (into.length === SEED_BYTES ? into.fill(++seeds) : fill(into));

  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    const transaction = begin.apply(this, given);
    transactions++;
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => transactions--);
    return transaction;
  };

  // Python goes from one step to the next by a message to itself, or in Safari by a short timer.
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...given) {
    stirred = true;
    post.apply(this, given);
  };

  const { port1, port2 } = new MessageChannel();

  /** An alarm that is one millisecond away never rests, so only a write is always waited for. */
  async function settled() {
    for (let quiet = 0, turns = 0; quiet < 2 && turns < 30; ) {
      stirred = false;
      await new Promise((done) => {
        port1.onmessage = () => later(done);
        post.call(port2, null);
      });
      quiet = stirred || transactions ? 0 : quiet + 1;
      turns = transactions ? 0 : turns + 1;
    }
  }

  const pages = new BroadcastChannel("hand clock");
  pages.onmessage = async ({ data: ms }) => {
    const until = now + ms;
    for (;;) {
      await settled();
      const [id, [when, ring] = [Infinity]] =
        [...alarms].sort(([, a], [, b]) => a[0] - b[0])[0] ?? [];
      if (when > until) break;
      alarms.delete(id);
      now = Math.max(now, when);
      ring();
    }
    now = until;
    pages.postMessage("done");
  };
})();
