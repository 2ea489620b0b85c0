import assert from "node:assert/strict";
import { test } from "node:test";
import {
  block,
  fromTheMiddle,
  growingBlock,
  nearest,
  ROOMY_PLACES,
  type Spot,
} from "../games/numerus/table/arrangements";
import { range } from "../range";
import type { Size } from "../ui/size";

const TABLET = { width: 1000, height: 560 };
const BOARDS = [
  { width: 340, height: 380 },
  { width: 620, height: 190 },
  TABLET,
  { width: 1900, height: 800 },
];
const SLACK = 0.001;

const right = (spot: Spot) => spot.left + spot.width;
const bottom = (spot: Spot) => spot.top + spot.height;
const overlap = (a: Spot, b: Spot) =>
  Math.min(right(a), right(b)) - Math.max(a.left, b.left) > SLACK &&
  Math.min(bottom(a), bottom(b)) - Math.max(a.top, b.top) > SLACK;

function assertLaidOut(spots: Spot[], places: number, board: Size): void {
  const what = `${places} places on ${board.width} by ${board.height}`;
  assert.ok(spots.length >= places, `${what}: too few spots`);
  for (const [index, spot] of spots.entries()) {
    const margins = [spot.left, spot.top, board.width - right(spot), board.height - bottom(spot)];
    assert.ok(Math.min(...margins) > -SLACK, `${what}: card ${index} is off the board`);
    assert.ok(
      !spots.slice(0, index).some((other) => overlap(spot, other)),
      `${what}: card ${index} covers another`,
    );
  }
}

test("a block stands in the middle of a board that is too wide for it", () => {
  const spots = block(2, 1, { width: 1000, height: 100 });
  assert.deepEqual(
    spots.map((spot) => Object.values(spot).map(Math.round)),
    [
      [388, 0, 112, 100],
      [500, 0, 112, 100],
    ],
  );
});

test("every card lies on the board, and none covers another", () => {
  for (const board of BOARDS) {
    for (const places of range(1, 60)) {
      assertLaidOut(growingBlock(places, board), places, board);
      assertLaidOut(fromTheMiddle(places, 60, board), places, board);
      assertLaidOut(fromTheMiddle(places, places, board), places, board);
    }
  }
});

test("extra cards leave the first sixteen their neighbours", () => {
  for (const places of [16, 17, 21, 26, 40]) {
    const spots = growingBlock(places, TABLET);
    const around = (
      [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as const
    ).map((way) => nearest(spots[5] as Spot, way, spots));
    assert.deepEqual(around, [6, 4, 9, 1]);
  }
});

test("no dealt card moves while the table has room", () => {
  for (const used of range(1, ROOMY_PLACES)) {
    assert.deepEqual(fromTheMiddle(used, 48, TABLET), fromTheMiddle(0, 48, TABLET));
  }
});

test("when the table outgrows its large cards, each shrinks where it lies", () => {
  for (const board of BOARDS) {
    const small = fromTheMiddle(ROOMY_PLACES + 1, 48, board);
    for (const [place, large] of fromTheMiddle(ROOMY_PLACES, 48, board).entries()) {
      assert.ok(overlap(large, small[place] as Spot), `card ${place} moved`);
    }
  }
});

test("an arrow key finds no card beyond the edge", () => {
  const spots = block(4, 4, TABLET);
  assert.equal(nearest(spots[3] as Spot, [1, 0], spots), -1);
});
