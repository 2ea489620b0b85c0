// A sum as a customer's order: what goes into the pot, and what comes out of it.
import "./words/add";
import type { ComponentChildren } from "preact";
import { Art, At } from "../../art/Art";
import { CauldronShapes } from "../../art/brewing/Cauldron";
import { IngredientShapes } from "../../art/brewing/ingredients";
import { BottleShapes } from "../../art/brewing/potions";
import { t } from "../../locales/words";
import { type Equation, everyIngredientColour, type Potion } from "../../protocol";
import { range } from "../../range";
import { spokenEquation } from "./EquationLine";

const POTION: Potion = { number: 5, cards: 2, colour: "green", points: 1 };
type Amount = number | null | undefined;

/** The order in one sentence. With two blanks, it is for a potion to be brewed from any two cards. */
export function orderWords(question: Equation): string {
  const { operator, numbers, total } = question;
  const [first = null, second = null] = numbers;
  const blanks = numbers.filter((number) => number === null).length;
  const known = { count: first ?? 0, first: first ?? 0, second: second ?? 0, total: total ?? 0 };
  if (blanks > 1) return t(operator === "*" ? "order.brew.times" : "order.brew", known);
  if (numbers.length === 2 && blanks === 0) return t(`order.${operator}`, known);
  if (numbers.length === 2 && operator === "+")
    return t("order.top_up", { ...known, first: first ?? known.second });
  return t("order.other", { sum: spokenEquation(question) });
}

/** The colour of a card follows its value, so it is the same on the tray and in the pot. */
export const cardOf = (value: number) => ({
  value,
  colour: everyIngredientColour[value % 3] ?? "red",
});

interface Props {
  question: Equation;
  /** What stands in the blank. */
  blank?: string;
  /** For the bottle's shape and colour. */
  potion?: Potion;
  /** The numbers are cards that the child picks, so none is in the pot already. */
  picking?: boolean;
}

/** 300 by 160. */
export function OrderPicture({ question, blank, potion = POTION, picking }: Props) {
  const { operator, numbers, total } = question;
  const [first, second] = numbers;
  const label = (amount: Amount, size: number) => <Label {...{ amount, blank, size }} />;
  const bottle = (amount: Amount) => (
    <>
      <BottleShapes potion={potion} plain />
      <At x={40} y={56}>
        {label(amount, 38)}
      </At>
    </>
  );
  const oneBottle = (
    <At x={196} y={34} size={1.28}>
      {bottle(total)}
    </At>
  );
  const toppingUp = operator === "+" && !picking && total !== null && numbers.length === 2;

  function parts(): { over?: ComponentChildren; inPot?: Amount; out?: ComponentChildren } {
    if (toppingUp)
      return { over: <Cards amounts={[null]} blank={blank} />, inPot: first ?? second };
    if (operator === "+" || picking || numbers.length > 2)
      return { over: <Cards amounts={numbers} blank={blank} times={operator === "*"} /> };
    if (operator === "-") return { over: <Steam>{label(second, 40)}</Steam>, inPot: first };
    const box = operator === "*" ? { width: 176, height: 84 } : { width: 146, height: 156 };
    const each = operator === "*" ? <Scoop>{label(second, 40)}</Scoop> : bottle(total);
    const many = (
      <Many {...box} count={operator === "*" ? first : second} unknown={label(null, 40)}>
        {each}
      </Many>
    );
    if (operator === "*") return { over: many };
    return {
      inPot: first,
      out: (
        <At x={154} y={2}>
          {many}
        </At>
      ),
    };
  }

  const { over, inPot, out = oneBottle } = parts();
  const pouring = operator === "/";
  return (
    <Art width={300} height={160}>
      <At
        x={pouring ? 14 : 40}
        y={pouring ? 12 : 72}
        size={pouring ? 1.05 : 0.8}
        turn={pouring ? 12 : 0}
      >
        <CauldronShapes brew={potion.colour} />
        {inPot !== undefined && (
          <At x={60} y={72} turn={pouring ? -12 : 0}>
            <ellipse rx="33" ry="24" fill="var(--paper)" />
            {label(inPot, 42)}
          </At>
        )}
      </At>
      {over}
      <path
        d={pouring ? "M120 70q18-6 26 14m-11-3l11 3 3-11" : "M152 118h32m-9-9l9 9-9 9"}
        fill="none"
        stroke={pouring ? `var(--${potion.colour})` : "var(--gold)"}
        stroke-width="6"
      />
      {out}
    </Art>
  );
}

/** A number, or the blank. Centred on the origin. */
function Label({ amount, blank, size }: { amount: Amount; blank?: string; size: number }) {
  const text = String(amount ?? (blank || "?"));
  const fitted = text.length > 2 ? size * 0.78 : size;
  const width = fitted * (0.45 + text.length * 0.56);
  return (
    <>
      {amount === null && (
        <rect
          x={-width / 2}
          y={-size * 0.53}
          width={width}
          height={size * 1.06}
          rx="9"
          fill="var(--ink)"
        />
      )}
      <text
        y={fitted * 0.36}
        font-size={fitted}
        fill={amount === null ? "var(--gold)" : "var(--ink)"}
      >
        {text}
      </text>
    </>
  );
}

function Cards(props: { amounts: Equation["numbers"]; blank?: string; times?: boolean }) {
  const { amounts, blank, times } = props;
  const step = Math.min(96, 192 / amounts.length);
  const size = Math.min(0.72, (step - 12) / 100);
  const middle = (at: number) => 90 + (at - (amounts.length - 1) / 2) * step;
  return (
    <>
      {amounts.map((amount, at) => {
        const card = amount === null ? null : cardOf(amount);
        return (
          <At key={at} x={middle(at)} y={40} size={size} turn={(middle(at) - 90) / 8}>
            <rect
              x="-52"
              y="-52"
              width="104"
              height="104"
              rx="14"
              fill={card ? `var(--${card.colour}-tint)` : "var(--paper)"}
              stroke={card ? `var(--${card.colour})` : "var(--gold)"}
              stroke-width="4"
              stroke-dasharray={card ? undefined : "9 10"}
            />
            {card ? (
              <At x={-50} y={-50}>
                <IngredientShapes card={card} />
              </At>
            ) : (
              <Label amount={null} blank={blank} size={56} />
            )}
          </At>
        );
      })}
      {amounts.length === 2 && (
        <text x="90" y="52" font-size="28" fill="var(--gold)">
          {times ? "×" : "+"}
        </text>
      )}
    </>
  );
}

function Steam({ children }: { children: ComponentChildren }) {
  return (
    <>
      <path
        d="M72 94q-7-8 0-16M90 92q-7-8 0-16M108 94q-7-8 0-16"
        fill="none"
        stroke="#d5ebff"
        stroke-width="4"
      />
      <path
        d="M62 68a20 20 0 0 1-6-39 26 26 0 0 1 46-15 21 21 0 0 1 31 18 19 19 0 0 1-7 36z"
        fill="#d5ebff"
      />
      <path d="M152 36l18-22m-12 1l12-1 1 12" fill="none" stroke="#d5ebff" stroke-width="5" />
      <At x={92} y={42}>
        {children}
      </At>
    </>
  );
}

/** 80 by 84, as a bottle is. */
function Scoop({ children }: { children: ComponentChildren }) {
  return (
    <>
      <path d="M62 32L74 6" stroke="var(--cork)" stroke-width="9" />
      <path d="M12 30q10-20 26-16 16-4 26 16z" fill="#ff9cc0" />
      <path d="M4 28h68v20a34 34 0 0 1-68 0z" fill="#ffe3a1" />
      <At x={38} y={52}>
        {children}
      </At>
    </>
  );
}

interface ManyProps {
  width: number;
  height: number;
  count: Amount;
  /** Stands before a single one, if how many is the question. */
  unknown: ComponentChildren;
  children: ComponentChildren;
}

/** So many of one thing, as large as the box allows. */
function Many({ width, height, count, unknown, children }: ManyProps) {
  if (!count)
    return (
      <At x={width / 2} y={height / 2} size={0.85}>
        <At x={-50} y={10}>
          {unknown}
        </At>
        <text x="-9" y="20" font-size="28" fill="var(--gold)">
          ×
        </text>
        <At x={4} y={-42}>
          {children}
        </At>
      </At>
    );
  const sizeIn = (rows: number) =>
    Math.min(1, width / Math.ceil(count / rows) / 84, height / rows / 88);
  const rows = range(1, 4).reduce((best, each) => (sizeIn(each) > sizeIn(best) ? each : best));
  const [size, columns] = [sizeIn(rows), Math.ceil(count / rows)];
  return (
    <At x={(width - columns * 84 * size) / 2} y={(height - rows * 88 * size) / 2} size={size}>
      {range(0, count - 1).map((nth) => (
        <At key={nth} x={(nth % columns) * 84} y={Math.floor(nth / columns) * 88}>
          {children}
        </At>
      ))}
    </At>
  );
}
