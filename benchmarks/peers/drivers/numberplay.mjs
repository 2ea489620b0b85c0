// Speaks as the browser client does, pings included.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { LINGER_MS, SEATS } from "../rules.mjs";
import { post } from "./post.mjs";

const PING_MS = 2000;
const TURNS_A_GAME = SEATS * 10_000;

async function connect(port, code, token, onView) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/rooms/${code}/socket`);
  const say = (message) => socket.send(JSON.stringify(message));
  const replies = [];
  let [number, heard, view] = [0, true, null];
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    heard = true;
    if (message.refusal) throw new Error(`Refused: ${data}`);
    if (message.view || message.match) {
      view = message.view ?? { ...view, match: message.match };
      onView(view);
    }
    if (message.type === "Reply" || message.accepted) replies.shift()();
  });
  socket.on("close", (status) => {
    throw new Error(`The server closed a socket: ${status}`);
  });
  await once(socket, "open");
  say({ type: "Hello", token, tab: "bench" });
  await once(socket, "message");
  setInterval(() => {
    if (!heard) say({ type: "Ping" });
    heard = false;
  }, PING_MS);
  return (command) => {
    say({ type: "Ask", number: ++number, command });
    return new Promise((replied) => replies.push(replied));
  };
}

function tableIn({ number, game }) {
  return {
    turn: number * TURNS_A_GAME + game.turn,
    lingering: game.phase.type === "Lingering",
    over: game.phase.type === "Over",
    places: game.places,
    opened: game.opened.map(({ place, card }) => ({ place, ...card })),
    potions: game.table.slots,
  };
}

export async function openRoom(port, onTable) {
  const tokens = Array.from({ length: SEATS }, () => randomBytes(16).toString("hex"));
  const wish = { game: "numerus-practice", token: tokens[0] };
  const { code } = await post(`http://127.0.0.1:${port}/api/rooms`, wish);
  const [asks, views] = [[], []];
  for (const [seat, token] of tokens.entries()) {
    asks[seat] = await connect(port, code, token, (view) => {
      views[seat] = view;
      if (view.match) onTable(seat, tableIn(view.match));
    });
    await asks[seat]({ type: "Join", name: `Player ${seat}`, creature: "fox" });
  }
  const { setup } = views[0];
  setup.numerus.linger_s = LINGER_MS / 1000;
  await asks[0]({ type: "Configure", setup });
  await asks[0]({ type: "Start" });
  return {
    send(seat, move, argument) {
      if (move === "again") return asks[0]({ type: "Start" });
      const { number, lineup, game } = views[seat].match;
      const action =
        move === "flip"
          ? { type: "Flip", place: argument }
          : argument === null
            ? { type: "EndTurn" }
            : { type: "Claim", slot: argument };
      action.turn = game.turn;
      asks[seat]({ type: "Play", match: number, player: lineup[seat], action });
    },
  };
}
