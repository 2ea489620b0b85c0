// A link whose sockets and clock are in the test's hands.
import type { TestContext } from "node:test";
import { Link, type LinkState, UNLINKED } from "../../net/link";
import type { Command, Hello, Reason, Refusal, ServerMessage } from "../../protocol";

type Sent = Hello | { type: "Ping" } | { type: "Ask"; number: number; command: Command };

const TICK_MS = 50;

export const refusal = (reason: Reason): Refusal => ({ reason, details: {} });

class Socket extends EventTarget {
  readyState = 0;
  readonly sent: Sent[] = [];

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }

  accept(): void {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
  }

  drop(): void {
    this.close();
    this.dispatchEvent(Object.assign(new Event("close"), { code: 1006, reason: "" }));
  }

  say(message: ServerMessage): void {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  reply(number: number | null, reason?: Reason): void {
    this.say({ type: "Reply", number, refusal: reason ? refusal(reason) : null });
  }

  get asked() {
    return this.sent.flatMap((each) => (each.type === "Ask" ? [[each.number, each.command]] : []));
  }
}

export async function openLink(context: TestContext) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1e12 });
  context.mock.method(performance, "now", () => Date.now() - 1e12);
  const sockets: Socket[] = [];
  class Noted extends Socket {
    constructor(readonly url: string) {
      super();
      sockets.push(this);
    }
  }
  Object.defineProperty(globalThis, "WebSocket", { value: Noted, configurable: true });
  const states: LinkState[] = [UNLINKED];
  const link = new Link("rooms/BCDG", { token: "ours" }, (state) => states.push(state));
  context.after(() => link.close());

  async function pass(ms: number): Promise<void> {
    for (let passed = 0; passed < ms; passed += TICK_MS) {
      context.mock.timers.tick(TICK_MS);
      await new Promise(setImmediate);
    }
  }

  /** Waits for the link to try again, and lets it in. */
  async function connect(): Promise<Noted> {
    for (let waited = 0; waited <= 3000; waited += TICK_MS) {
      const socket = sockets.find(({ readyState }) => readyState === 0);
      socket?.accept();
      if (socket) return socket as Noted;
      await pass(TICK_MS);
    }
    throw new Error("The link did not connect within three seconds.");
  }

  const state = () => states[states.length - 1] as LinkState;
  return { link, socket: await connect(), sockets, state, pass, connect };
}
