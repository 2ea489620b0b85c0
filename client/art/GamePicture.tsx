import { BackShapes, IngredientShapes } from "../games/numerus/art/ingredients";
import { BagShapes, BugShapes, Flower, SandGlassShapes } from "../games/whotz/art/garden";
import type { GameId, Ingredient, Potion } from "../protocol";
import { Art, At, Sparkle } from "./Art";
import { CauldronShapes } from "./Cauldron";
import { PotionShapes } from "./potions";

const SEVEN: Potion = { number: 7, cards: 2, colour: "green", points: 1 };

function SmallCard({ card }: { card?: Ingredient }) {
  return (
    <>
      <rect
        x="-3"
        y="-8"
        width="106"
        height="116"
        rx="14"
        fill={card ? `var(--${card.colour}-tint)` : "var(--twilight)"}
        stroke={card ? `var(--${card.colour})` : "#9d8cf0"}
        stroke-width="4"
      />
      {card ? <IngredientShapes card={card} /> : <BackShapes />}
    </>
  );
}

const PICTURES = {
  "numerus-practice": (
    <>
      <At x={8} y={62} size={0.42} turn={-16}>
        <SmallCard />
      </At>
      <At x={30} y={22} size={0.44} turn={-12}>
        <SmallCard card={{ value: 4, colour: "blue" }} />
      </At>
      <At x={88} y={8} size={0.44} turn={10}>
        <SmallCard card={{ value: 3, colour: "yellow" }} />
      </At>
      <At x={42} y={52} size={0.78}>
        <CauldronShapes brew="green" />
      </At>
      <At x={142} y={34} size={0.62} turn={9}>
        <PotionShapes potion={SEVEN} />
      </At>
      <At x={160} y={16} size={0.8}>
        <Sparkle />
      </At>
    </>
  ),
  "numerus-fast": (
    <>
      <At x={8} y={26} size={0.46} turn={-10}>
        <SmallCard card={{ value: 5, colour: "red" }} />
      </At>
      <At x={62} y={16} size={0.46} turn={6}>
        <SmallCard card={{ value: 1, colour: "yellow" }} />
      </At>
      <At x={36} y={80} size={0.46} turn={-3}>
        <SmallCard card={{ value: 3, colour: "blue" }} />
      </At>
      <At x={136} y={24} size={0.68} turn={8}>
        <PotionShapes potion={{ number: 8, cards: 2, colour: "purple", points: 2 }} />
      </At>
      <path
        d="M120 52l-26 42h17l-9 38 33-50h-18l13-30z"
        fill="var(--gold)"
        stroke="var(--night)"
        stroke-width="3"
      />
    </>
  ),
  whotz: (
    <>
      <At x={190} y={76} size={0.8}>
        <Flower colour="#ff9cc0" />
      </At>
      <At x={2} y={58} size={0.74}>
        <BagShapes />
      </At>
      <At x={72} y={66} size={0.62} turn={-10}>
        <BugShapes value={5} shell={0} />
      </At>
      <At x={134} y={66} size={0.56} turn={14}>
        <BugShapes value={3} shell={2} />
      </At>
      <path
        d="M62 6h50q14 0 14 14v14q0 14-14 14H98l-6 11-6-11H62q-14 0-14-14V20Q48 6 62 6z"
        fill="#fff"
        stroke="var(--ink)"
        stroke-width="2"
      />
      <text x="87" y="39" font-size="34" fill="var(--ink)">
        ? ? ?
      </text>
      <At x={142} y={2} size={0.54} turn={8}>
        <SandGlassShapes left={0.6} />
      </At>
    </>
  ),
};

export function GamePicture({ game }: { game: GameId }) {
  return (
    <Art width={210} height={140}>
      {PICTURES[game]}
    </Art>
  );
}
