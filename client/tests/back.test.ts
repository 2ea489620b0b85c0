import "./support/browser";
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { h, render } from "preact";
import { closeOnBack, goTo, useBack } from "../ui/place";
import { freshTab } from "./support/browser";

/** By name, how to close each sheet that is open. */
const sheets = new Map<string, () => void>();
const stillOpen = () => [...sheets.keys()];

function open(name: string): () => void {
  // The sheet draws nothing, so its holder needs to be no real element.
  const holder = {} as Element;
  function close() {
    render(null, holder);
    sheets.delete(name);
  }
  function Sheet() {
    useBack(close);
    return null;
  }
  render(h(Sheet, null), holder);
  sheets.set(name, close);
  return close;
}

closeOnBack();
beforeEach(() => {
  freshTab();
  goTo("?room=BCDG");
});
afterEach(() => {
  for (const close of sheets.values()) close();
});

test("Back closes what is open from the top down, and only then leaves the page", () => {
  open("menu");
  open("rules");
  history.back();
  assert.deepEqual([stillOpen(), location.search], [["menu"], "?room=BCDG"]);
  history.back();
  assert.deepEqual([stillOpen(), location.search], [[], "?room=BCDG"]);
  history.back();
  assert.equal(location.search, "");
});

test("Back steps over sheets that were closed by their own buttons", () => {
  const closers = [open("menu"), open("rules")];
  for (const close of closers.reverse()) close();
  history.back();
  assert.equal(location.search, "");
});

test("after the top sheet is closed by its button, Back closes the one under it", () => {
  open("menu");
  open("rules")();
  history.back();
  assert.deepEqual([stillOpen(), location.search], [[], "?room=BCDG"]);
});

test("opening a sheet again and again adds one entry to the history", () => {
  const before = history.length;
  for (let times = 0; times < 5; times++) open("menu")();
  assert.equal(history.length, before + 1);
});

test("Back from another page returns to this one, and goes no further", () => {
  open("menu")();
  goTo("?print");
  history.back();
  assert.equal(location.search, "?room=BCDG");
});
