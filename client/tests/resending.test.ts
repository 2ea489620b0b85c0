import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Command } from "../protocol";
import { openLink, refusal } from "./support/sockets";

const PAUSE: Command = { type: "Pause" };

function move(player: number, late = false): Command {
  return { type: "Play", match: 1, player, action: { type: "Here", clock_ms: null }, late };
}

test("a command is pending until its own reply, which its sender gets", async (context) => {
  const { link, socket, state } = await openLink(context);
  const answers = [link.send(move(1)), link.send(PAUSE)];
  assert.deepEqual(state().pending, [move(1), PAUSE]);
  socket.reply(2, "host_only");
  assert.deepEqual(state().pending, [move(1)]);
  socket.reply(1);
  assert.deepEqual(await Promise.all(answers), [null, refusal("host_only")]);
  assert.deepEqual(state().pending, []);
});

test("a reply without a number is for the oldest command", async (context) => {
  const { link, socket, state } = await openLink(context);
  const first = link.send(move(1));
  link.send(move(2));
  socket.reply(null, "malformed");
  assert.deepEqual([await first, state().pending], [refusal("malformed"), [move(2)]]);
});

test("a double tap is sent once, and a tap after the reply is sent again", async (context) => {
  const { link, socket } = await openLink(context);
  assert.equal(link.send(PAUSE), link.send(PAUSE));
  socket.reply(1);
  link.send(PAUSE);
  assert.deepEqual(socket.asked, [
    [1, PAUSE],
    [2, PAUSE],
  ]);
});

test("what was not answered is resent in order under its number, and moves as late", async (context) => {
  const { link, socket, connect } = await openLink(context);
  for (const command of [move(1), move(2), PAUSE]) link.send(command);
  socket.reply(1);
  socket.drop();
  const next = await connect();
  assert.equal(next.sent[0]?.type, "Hello");
  assert.deepEqual(next.asked, [
    [2, move(2, true)],
    [3, PAUSE],
  ]);
});

test("a move made with no connection is sent once when there is one", async (context) => {
  const { link, socket, connect } = await openLink(context);
  socket.drop();
  const answer = link.send(move(1));
  const next = await connect();
  assert.deepEqual([socket.asked, next.asked], [[], [[1, move(1, true)]]]);
  next.reply(1);
  assert.equal(await answer, null);
});

test("an unsaved move stays pending, and is made again until it is saved", async (context) => {
  const { link, socket, state, pass } = await openLink(context);
  const answer = link.send(move(1));
  for (const number of [1, 2]) {
    socket.reply(number, "not_saved");
    assert.deepEqual([state().storeDown, state().pending], [true, [move(1, true)]]);
    await pass(2000);
  }
  assert.deepEqual(socket.asked, [
    [1, move(1)],
    [2, move(1, true)],
    [3, move(1, true)],
  ]);
  socket.reply(3);
  assert.deepEqual([await answer, state().storeDown, state().pending], [null, false, []]);
});

test("an unsaved move goes before a newer one", async (context) => {
  const { link, socket } = await openLink(context);
  link.send(move(1));
  socket.reply(1, "not_saved");
  link.send(move(2));
  assert.deepEqual(socket.asked.slice(1), [
    [2, move(1, true)],
    [3, move(2)],
  ]);
});

test("an unsaved move outlasts a lost connection", async (context) => {
  const { link, socket, pass, connect } = await openLink(context);
  link.send(move(1));
  socket.reply(1, "not_saved");
  socket.drop();
  const next = await connect();
  await pass(2000);
  assert.deepEqual(next.asked, [[2, move(1, true)]]);
});

test("any other unsaved command is refused, and not made again", async (context) => {
  const { link, socket, pass } = await openLink(context);
  const answer = link.send(PAUSE);
  socket.reply(1, "not_saved");
  await pass(4000);
  assert.deepEqual([await answer, socket.asked], [refusal("not_saved"), [[1, PAUSE]]]);
});
