import "./kit.css";
import "../turn/words/add";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import { HIGHEST_TILE, MOST_TILES, WHOTZ_BOX } from "../../../protocol";
import { range } from "../../../range";
import { Select, Switch } from "../../../ui/controls/fields";
import { type Grid, pages } from "../../../ui/paper/cutOuts";
import type { PrintKit } from "../../game";
import { Bug } from "../art/Bug";
import { CountCard } from "../art/counts";
import { picturePages } from "./pictureCards";
import { Rules } from "./Rules";

const TILES: Grid = { kind: "tile", across: 7, down: 9 };
const COUNTS: Grid = { kind: "count", across: 6, down: 6 };

function pagesOf(lowest: number, highest: number): VNode[] {
  const copies = (values: number[], count: number) =>
    values.flatMap((value) => range(1, count).map(() => value));
  const tiles = copies(range(lowest, highest), WHOTZ_BOX.tile_copies);
  const cards = copies(range(1, MOST_TILES), WHOTZ_BOX.card_copies);
  return [
    ...pages(
      TILES,
      t("print.tiles"),
      tiles.map((value) => <Bug value={value} />),
    ),
    ...pages(
      COUNTS,
      t("print.count_cards"),
      cards.map((count) => <CountCard count={count} />),
    ),
  ];
}

export const kit: PrintKit = {
  name: "whotz",
  RuleSheet: Rules,
  usePieces(query) {
    const [pictures, setPictures] = useState(query.has("pictures"));
    const [lowest, setLowest] = useState<number>(WHOTZ_BOX.lowest_tile);
    const [highest, setHighest] = useState<number>(WHOTZ_BOX.highest_tile);
    const choices = (
      <>
        <Select
          label={t("print.lowest")}
          value={lowest}
          options={range(0, highest - 1)}
          name={String}
          onChange={setLowest}
        />
        <Select
          label={t("print.highest")}
          value={highest}
          options={range(lowest + 1, HIGHEST_TILE)}
          name={String}
          onChange={setHighest}
        />
        <Switch label={t("gallery.with_pictures")} value={pictures} onChange={setPictures} />
      </>
    );
    return { choices, pages: [...pagesOf(lowest, highest), ...(pictures ? picturePages() : [])] };
  },
};
