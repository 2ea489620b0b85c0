import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "../tools/layers";

const faults = (files: Record<string, string>) => faultsIn(new Map(Object.entries(files)));

test("a part may import itself and lower layers", () => {
  const files = {
    "screens/Home.tsx": 'import "./Home.css"; import { a } from "../net/api";',
    "screens/Home.css": "",
    "net/api.ts": "",
  };
  assert.deepEqual(faults(files), []);
});

test("every way of importing a higher layer is a fault", () => {
  for (const text of [
    'import { a } from "../screens/Home";',
    'import type {\n  A,\n} from "../screens/Home";',
    'export { a } from "../screens/Home";',
    'import "../screens/Home";',
    'const later = () => import("../screens/Home");',
  ]) {
    assert.deepEqual(faults({ "net/api.ts": text, "screens/Home.tsx": "" }), [
      "net/api.ts imports screens/Home.tsx, which is not in a lower layer.",
    ]);
  }
});

test("one game may not import another, even a stylesheet", () => {
  assert.deepEqual(faults({ "games/a/a.css": '@import "../b/b.css";', "games/b/b.css": "" }), [
    "games/a/a.css imports games/b/b.css, which is not in a lower layer.",
  ]);
});

test("only the catalogue may import a game", () => {
  const files = {
    "games/a/game.ts": "",
    "games/catalogue.ts": 'import "./a/game";',
    "room/Menu.tsx": 'import "../games/a/game";',
  };
  assert.deepEqual(faults(files), [
    "room/Menu.tsx imports games/a/game.ts. Reach a game through the catalogue.",
  ]);
});

test("a circle within a layer is a fault", () => {
  const files = {
    "ui/a.ts": 'import "./b";',
    "ui/b.ts": 'import "./c";',
    "ui/c.ts": 'import "./b";',
  };
  assert.deepEqual(faults(files), ["These import each other: ui/b.ts → ui/c.ts → ui/b.ts"]);
});

test("a new folder has to be given a layer", () => {
  assert.deepEqual(faults({ "garage/Door.tsx": "" }), [
    "garage/Door.tsx is in no layer. Add garage to tools/layers.ts.",
  ]);
});
