// The link to one room or class. It reconnects by itself and resends whatever was not answered.
import ReconnectingSocket from "partysocket/ws";
import type { Command, Hello, Refusal, RoomView, ServerMessage } from "../protocol";
import { host } from "./host";
import { randomHex } from "./memory";
import { passes, socketUrl } from "./upgrade";

const PING_MS = 2000;
const PINGS_MISSED = 2;

export interface LinkState<V = RoomView, C = Command> {
  view: V | null;
  /** When the view came, by this device's own steady clock. Its date is never used. */
  receivedAt: number;
  connected: boolean;
  /** Sent and not yet answered, oldest first. Screens show these as if they were done. */
  pending: readonly C[];
  shutOut: Refusal | null;
  /** The server answers but cannot reach its database. It is asked again and again. */
  storeDown: boolean;
}

export const UNLINKED: LinkState<never, never> = {
  view: null,
  receivedAt: 0,
  connected: false,
  pending: [],
  shutOut: null,
  storeDown: false,
};

interface Unanswered<C> {
  command: C;
  answer: Promise<Refusal | null>;
  settle: (refusal: Refusal | null) => void;
}

const isMove = (command: unknown) => (command as Command).type === "Play";
const late = <C>(command: C): C => (isMove(command) ? { ...command, late: true } : command);

export class Link<V = RoomView, C = Command> {
  private state: LinkState<V, C> = UNLINKED;
  private readonly socket: ReconnectingSocket;
  private readonly unanswered = new Map<number, Unanswered<C>>();
  /** Moves that the server could not save. They are made again, so that none is lost. */
  private readonly unsaved: Unanswered<C>[] = [];
  private readonly pulse = setInterval(() => this.ping(), PING_MS);
  private lastNumber = 0;
  private silentBeats = 0;

  constructor(
    path: string,
    keys: { token: string | null; key?: string },
    private readonly onChange: (state: LinkState<V, C>) => void,
  ) {
    const url = socketUrl(`${path}/socket`);
    const hello: Hello = {
      type: "Hello",
      ...keys,
      tab: randomHex(6),
    };
    this.socket = new ReconnectingSocket(url, [], {
      WebSocket: host.Socket,
      minReconnectionDelay: 300 + Math.random() * 400,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.silentBeats = 0;
      this.socket.send(JSON.stringify(hello));
      for (const [number, { command }] of this.unanswered) this.ask(number, late(command));
    };
    this.socket.onclose = () => this.change({ connected: false });
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
  }

  /** Resolves with the refusal, or null. A repeat of the command on its way is that command. */
  send(command: C): Promise<Refusal | null> {
    const latest = this.unanswered.get(this.lastNumber);
    if (latest && JSON.stringify(latest.command) === JSON.stringify(command)) return latest.answer;
    let settle: Unanswered<C>["settle"] = () => {};
    const answer = new Promise<Refusal | null>((resolve) => {
      settle = resolve;
    });
    this.post({ command, answer, settle });
    this.change({});
    return answer;
  }

  close(): void {
    clearInterval(this.pulse);
    this.socket.close();
  }

  private post(...fresh: Unanswered<C>[]): void {
    for (const each of [...this.unsaved.splice(0), ...fresh]) {
      this.unanswered.set(++this.lastNumber, each);
      this.ask(this.lastNumber, each.command);
    }
  }

  private ask(number: number, command: C): void {
    this.socket.send(JSON.stringify({ type: "Ask", number, command }));
  }

  /** After sleep a socket can look open and be dead. Only silence gives it away. */
  private ping(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.post();
    const silentBeats = this.silentBeats++;
    if (silentBeats > PINGS_MISSED) {
      this.change({ connected: false });
      this.socket.reconnect();
    } else if (silentBeats) {
      this.socket.send(JSON.stringify({ type: "Ping" }));
    }
  }

  private receive(message: ServerMessage): void {
    this.silentBeats = 0;
    if (message.type === "Update") {
      this.show(message.view as V);
    } else if (message.type === "Moved") {
      this.show({ ...this.state.view, match: message.match } as V);
      if (message.accepted)
        this.receive({ type: "Reply", number: message.accepted, refusal: null });
    } else if (message.type === "Reply") {
      // Replies come in order, so one without a number is for the oldest command.
      const number = message.number ?? Math.min(...this.unanswered.keys());
      const asked = this.unanswered.get(number);
      const storeDown = message.refusal?.reason === "not_saved";
      this.unanswered.delete(number);
      if (asked && storeDown && isMove(asked.command))
        this.unsaved.push({ ...asked, command: late(asked.command) });
      else asked?.settle(message.refusal);
      this.change({ storeDown: this.unsaved.length > 0 });
    } else if (message.type === "ShutOut" && !passes(message.refusal)) {
      this.close();
      this.change({ shutOut: message.refusal });
    } else if (message.type === "ShutOut") {
      this.change({ storeDown: message.refusal.reason === "not_saved" });
    }
  }

  private show(view: V): void {
    this.change({ view, receivedAt: performance.now(), connected: true, storeDown: false });
  }

  private change(changes: Partial<LinkState<V, C>>): void {
    const pending = [...this.unsaved, ...this.unanswered.values()].map((each) => each.command);
    this.state = { ...this.state, ...changes, pending };
    this.onChange(this.state);
  }
}
