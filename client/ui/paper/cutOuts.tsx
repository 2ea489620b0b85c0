// Pages of pieces to cut out. Each page is laid out here, so that no browser breaks one mid-card.
import "./cutOuts.css";
import type { VNode } from "preact";
import { Art } from "../../art/Art";
import { PotionShapes } from "../../art/potions";
import { CardFace } from "../../games/numerus/table/cards";
import { Bug, CountCard } from "../../games/whotz/art/garden";
import { t } from "../../locales/words";
import { type Deck, MOST_TILES, type Potion, WHOTZ_BOX } from "../../protocol";
import { range } from "../../range";

/** Pieces across and down a page. */
const GRIDS = { potion: [3, 3], ingredient: [4, 6], tile: [7, 9], count: [6, 6] } as const;

function pages(kind: keyof typeof GRIDS, title: string, pieces: VNode[]): VNode[] {
  const [across, down] = GRIDS[kind];
  const each = across * down;
  const sheets = Math.ceil(pieces.length / each);
  return range(1, sheets).map((sheet) => (
    <section key={`${kind}/${sheet}`} class="print-page">
      <header class="print-heading">
        <h2 class="clipped">{title}</h2>
        <p>{t("print.cut", { sheet, sheets })}</p>
      </header>
      <div class="print-pieces" data-kind={kind} style={{ "--across": across }}>
        {pieces.slice((sheet - 1) * each, sheet * each).map((piece, place) => (
          <div key={place}>
            <div>{piece}</div>
          </div>
        ))}
      </div>
    </section>
  ));
}

export function PotionCard({ potion }: { potion: Potion }) {
  return (
    <span class="print-potion">
      <Art width={100} height={130}>
        <PotionShapes potion={potion} />
      </Art>
    </span>
  );
}

export function numerusPieces(deck?: Deck): VNode[] {
  if (!deck) return [];
  const potions = deck.potions.map((potion) => <PotionCard potion={potion} />);
  const ingredients = deck.ingredients.map((card) => <CardFace card={card} />);
  return [
    ...pages("potion", t("print.potions", { deck: deck.name }), potions),
    ...pages("ingredient", t("print.ingredients", { deck: deck.name }), ingredients),
  ];
}

export function whotzPieces(lowest: number, highest: number): VNode[] {
  const copies = (values: number[], count: number) =>
    values.flatMap((value) => range(1, count).map(() => value));
  const tiles = copies(range(lowest, highest), WHOTZ_BOX.tile_copies);
  const cards = copies(range(1, MOST_TILES), WHOTZ_BOX.card_copies);
  return [
    ...pages(
      "tile",
      t("print.tiles"),
      tiles.map((value) => <Bug value={value} />),
    ),
    ...pages(
      "count",
      t("print.count_cards"),
      cards.map((count) => <CountCard count={count} />),
    ),
  ];
}
