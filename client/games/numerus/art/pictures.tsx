import { At, Sparkle } from "../../../art/Art";
import { CauldronShapes } from "../../../art/brewing/Cauldron";
import { BackShapes, IngredientShapes } from "../../../art/brewing/ingredients";
import { PotionShapes } from "../../../art/brewing/potionCard";
import type { Ingredient } from "../../../protocol";
import { blue, red, SEVEN, yellow } from "../samples";

export function SmallCard({ card }: { card?: Ingredient }) {
  return (
    <>
      <rect
        x="-3"
        y="-8"
        width="106"
        height="116"
        rx="14"
        fill={
          card ? `var(--${card.value < 0 ? "deep-ice" : `${card.colour}-tint`})` : "var(--twilight)"
        }
        stroke={card ? `var(--${card.colour})` : "#9d8cf0"}
        stroke-width="4"
      />
      {card ? <IngredientShapes card={card} /> : <BackShapes />}
    </>
  );
}

export const practicePicture = (
  <>
    <At x={8} y={62} size={0.42} turn={-16}>
      <SmallCard />
    </At>
    <At x={30} y={22} size={0.44} turn={-12}>
      <SmallCard card={blue(4)} />
    </At>
    <At x={88} y={8} size={0.44} turn={10}>
      <SmallCard card={yellow(3)} />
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
);

export const fastPicture = (
  <>
    <At x={8} y={26} size={0.46} turn={-10}>
      <SmallCard card={red(5)} />
    </At>
    <At x={62} y={16} size={0.46} turn={6}>
      <SmallCard card={yellow(1)} />
    </At>
    <At x={36} y={80} size={0.46} turn={-3}>
      <SmallCard card={blue(3)} />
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
);
