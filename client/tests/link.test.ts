import "./support/browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { MatchView, RoomView, Update } from "../protocol";
import { freshTab, reload } from "./support/browser";
import { openLink, refusal } from "./support/sockets";

const update = (code: string) => ({ type: "Update", view: { code } as RoomView }) as Update;

beforeEach(freshTab);

test("a link greets the room's socket with its token", async (context) => {
  const { socket } = await openLink(context);
  assert.equal(socket.url, "ws://class.test/api/rooms/BCDG/socket?build=");
  assert.match(JSON.stringify(socket.sent), /^\[{"type":"Hello","token":"ours","tab":"\w{12}"}\]$/);
});

test("it counts as connected from the first view, and notes when that came", async (context) => {
  const { socket, state, pass } = await openLink(context);
  assert.equal(state().connected, false);
  await pass(700);
  const then = performance.now();
  socket.say(update("BCDG"));
  await pass(300);
  assert.deepEqual(
    [state().connected, state().view?.code, state().receivedAt],
    [true, "BCDG", then],
  );
});

test("it keeps the last view while it reconnects, as the same tab", async (context) => {
  const { socket, state, connect } = await openLink(context);
  socket.say(update("BCDG"));
  socket.drop();
  assert.deepEqual([state().connected, state().view?.code], [false, "BCDG"]);
  assert.deepEqual((await connect()).sent, socket.sent);
});

test("a socket that looks open and stays silent is pinged, and then replaced", async (context) => {
  const { socket, sockets, state, pass } = await openLink(context);
  socket.say(update("BCDG"));
  await pass(7000);
  assert.deepEqual(socket.sent.slice(1), [{ type: "Ping" }, { type: "Ping" }]);
  assert.deepEqual([state().connected, sockets.length], [true, 1]);
  await pass(2000);
  assert.deepEqual([state().connected, sockets.length], [false, 2]);
});

test("a socket that keeps talking is never pinged", async (context) => {
  const { socket, sockets, pass } = await openLink(context);
  for (let second = 0; second < 12; second++) {
    socket.say(update("BCDG"));
    await pass(1000);
  }
  assert.deepEqual([socket.sent.length, sockets.length], [1, 1]);
});

test("a link that is shut out for good says why, and tries no more", async (context) => {
  const { socket, sockets, state, pass } = await openLink(context);
  socket.say({ type: "ShutOut", refusal: refusal("unknown_room") });
  socket.drop();
  await pass(10_000);
  assert.deepEqual([state().shutOut, sockets.length], [refusal("unknown_room"), 1]);
});

test("a server without its database is tried until it has a view", async (context) => {
  const { socket, state, connect } = await openLink(context);
  socket.say({ type: "ShutOut", refusal: refusal("not_saved") });
  socket.drop();
  assert.deepEqual([state().shutOut, state().storeDown], [null, true]);
  (await connect()).say(update("BCDG"));
  assert.equal(state().storeDown, false);
});

test("an outdated page reloads, but not twice in ten seconds", async (context) => {
  const { socket, state } = await openLink(context);
  const turnAwayAt = (ms: number) => {
    context.mock.timers.setTime(2e12 + ms);
    socket.say({ type: "ShutOut", refusal: refusal("outdated") });
    return reload.mock.callCount();
  };
  assert.deepEqual([0, 9999, 10_000].map(turnAwayAt), [1, 1, 2]);
  assert.equal(state().shutOut, null);
});

test("a closed link goes quiet", async (context) => {
  const { link, socket, sockets, pass } = await openLink(context);
  link.close();
  await pass(10_000);
  assert.deepEqual([socket.readyState, socket.sent.length, sockets.length], [3, 1, 1]);
});

test("a move changes the match alone, and answers the command that made it", async (context) => {
  const { link, socket, state } = await openLink(context);
  socket.say(update("BCDG"));
  const answer = link.send({ type: "Pause" });
  socket.say({ type: "Moved", match: { number: 1 } as MatchView, accepted: null });
  assert.deepEqual(state().view, { code: "BCDG", match: { number: 1 } });
  assert.equal(state().pending.length, 1);
  socket.say({ type: "Moved", match: { number: 2 } as MatchView, accepted: 1 });
  assert.deepEqual([state().view?.match?.number, state().pending, await answer], [2, [], null]);
});
