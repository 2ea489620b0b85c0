// As much of a WebSocket as a link uses, leading to the worker.
//
// Each tab has a worker of its own, and two that ran one room would each think that the other's
// screen had gone. So a room is played in the tab that opened it last.
import { listen, send } from "./python";
import { change } from "./state";

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];

const open = new Set<WorkerSocket>();
const givenUp = new Set<string>();
let tabs: BroadcastChannel | undefined;

function takeFromOtherTabs(path: string): void {
  tabs ??= new BroadcastChannel("numberplay.rooms");
  tabs.onmessage = ({ data }) => {
    for (const socket of open) if (socket.path === data) socket.giveUp();
  };
  tabs.postMessage(path);
}

export class WorkerSocket extends EventTarget {
  readyState = CONNECTING;
  readonly path: string;
  private readonly id = listen((message) =>
    message.type === "text" ? this.say(message.text) : this.close(),
  );

  constructor(url: string) {
    super();
    const api = new URL("api/", location.href).pathname;
    this.path = new URL(url).pathname.slice(api.length);
    if (!givenUp.has(this.path)) setTimeout(() => this.connect());
  }

  send(text: string): void {
    // No network can fail between here and the worker, which may only be busy.
    if (text === '{"type":"Ping"}') this.say('{"type":"Pong"}');
    else send({ type: "text", id: this.id, text });
  }

  close(): void {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    if (open.delete(this)) send({ type: "close", id: this.id });
    this.dispatchEvent(new CloseEvent("close", { code: 1000 }));
  }

  giveUp(): void {
    givenUp.add(this.path);
    addEventListener("popstate", () => givenUp.clear(), { once: true });
    this.close();
    change({ mishap: "elsewhere" });
  }

  private connect(): void {
    if (this.readyState !== CONNECTING) return;
    this.readyState = OPEN;
    open.add(this);
    send({ type: "open", id: this.id, url: this.path });
    takeFromOtherTabs(this.path);
    this.dispatchEvent(new Event("open"));
  }

  private say(data: string): void {
    if (this.readyState === OPEN) this.dispatchEvent(new MessageEvent("message", { data }));
  }
}
