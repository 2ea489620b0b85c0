import assert from "node:assert/strict";
import { test } from "node:test";
import { inSight, layoutFor } from "../games/shop/table/layout";
import type { CounterView, OrderView } from "../protocol";

const waiting = (...numbers: number[]): CounterView[] =>
  numbers.map((number, seat) => ({
    seat,
    order: { number } as OrderView,
    last: null,
    check: null,
  }));
const seats = (counters: CounterView[]) => counters.map(({ seat }) => seat);

test("a tablet has a counter for each of six children, and a phone for two, either way up", () => {
  const places = ([width, height]: [number, number]) => {
    const { columns, rows } = layoutFor({ width, height }, 6, true);
    return columns * rows;
  };
  const screens: [number, number][] = [
    [1000, 690],
    [744, 946],
    [348, 576],
    [628, 296],
  ];
  assert.deepEqual(screens.map(places), [6, 6, 2, 2]);
});

test("the cauldron gives way before a child has to wait", () => {
  assert.equal(layoutFor({ width: 628, height: 296 }, 2, true).cauldronPx, 0);
  assert.ok(layoutFor({ width: 628, height: 296 }, 1, true).cauldronPx > 0);
});

test("a shared counter goes to whoever has waited longest, or asks for it", () => {
  assert.deepEqual(seats(inSight(waiting(5, 2, 3, 4), 2)), [2, 1]);
  assert.deepEqual(seats(inSight(waiting(5, 2, 3, 4), 2, 4)), [2, 3]);
});
