// The little of a browser that the client's logic touches. Import it before the code under test.
import { mock } from "node:test";

const events = new EventTarget();
const firstEntry = () => ({ state: null as unknown, url: new URL("http://class.test/") });
let entries = [firstEntry()];
let place = 0;
const entry = () => entries[place] as ReturnType<typeof firstEntry>;

export const reload = mock.fn();
export const device = { languages: ["en-US"] };

/** Going back or forward tells the page at once, where a browser takes a moment. */
function go(steps: number): void {
  if (!entries[place + steps]) return;
  place += steps;
  events.dispatchEvent(new Event("popstate"));
}

export function freshTab(): void {
  [entries, place] = [[firstEntry()], 0];
  reload.mock.resetCalls();
}

const globals = {
  window: globalThis,
  navigator: device,
  document: { querySelector: () => null },
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  PopStateEvent: Event,
  location: new Proxy(
    {},
    { get: (_, part) => (part === "reload" ? reload : Reflect.get(entry().url, part)) },
  ),
  history: {
    get state() {
      return entry().state;
    },
    get length() {
      return entries.length;
    },
    pushState(state: unknown, _: string, url = "") {
      entries = [...entries.slice(0, place + 1), { state, url: new URL(url, entry().url) }];
      place++;
    },
    replaceState(state: unknown) {
      entry().state = state;
    },
    back: () => go(-1),
    forward: () => go(1),
  },
};

for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}
