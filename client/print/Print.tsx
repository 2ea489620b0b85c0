import "./Print.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeckChoice, useDeck } from "../games/numerus/print/DeckChoice";
import { t } from "../locales/words";
import { HIGHEST_TILE, WHOTZ_BOX } from "../protocol";
import { range } from "../range";
import { Button } from "../ui/controls/Button";
import { Choice, Select, Switch } from "../ui/controls/fields";
import { numerusPieces, whotzPieces } from "../ui/paper/cutOuts";
import { NumerusRules, WhotzRules } from "../ui/paper/RuleSheet";
import { goTo } from "../ui/place";

const GAMES = ["numerus", "whotz"] as const;

export function Print({ query }: { query: URLSearchParams }) {
  const [game, setGame] = useState(GAMES.find((each) => each === query.get("print")) ?? "numerus");
  const [rules, setRules] = useState(true);
  const [pieces, setPieces] = useState(true);
  const [saveInk, setSaveInk] = useState(false);
  const [lowest, setLowest] = useState<number>(WHOTZ_BOX.lowest_tile);
  const [highest, setHighest] = useState<number>(WHOTZ_BOX.highest_tile);
  const choice = useDeck(query.get("deck"));
  const numerus = game === "numerus";

  // The app's dark background must not reach the paper.
  useLayoutEffect(() => {
    document.documentElement.classList.add("printing-pieces");
    return () => document.documentElement.classList.remove("printing-pieces");
  }, []);

  const cutOuts = !pieces
    ? []
    : numerus
      ? numerusPieces(choice.deck)
      : whotzPieces(lowest, highest);
  const count = Number(rules) + cutOuts.length;
  const waiting = numerus && pieces && !choice.deck;
  return (
    <main class="print" data-scene="night">
      <div class="print-choices paper">
        <header>
          <Button icon="home" label={t("print.home")} onPress={() => goTo("")} />
          <h1>{t("print.title")}</h1>
        </header>
        <Choice
          label={t("print.game")}
          value={game}
          options={GAMES}
          name={(each) => t(each === "whotz" ? "game.whotz" : "print.numerus")}
          onChange={setGame}
        />
        {numerus ? (
          <DeckChoice {...choice} />
        ) : (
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
          </>
        )}
        <Switch label={t("print.with_rules")} value={rules} onChange={setRules} />
        <Switch label={t("print.with_cards")} value={pieces} onChange={setPieces} />
        <Switch label={t("print.save_ink")} value={saveInk} onChange={setSaveInk} />
        <Button big tone="green" icon="printer" off={waiting || !count} onPress={() => print()}>
          {t("print.print", { count })}
        </Button>
        <small role="status">{t(rules || pieces ? "print.advice" : "print.nothing")}</small>
      </div>
      <div class="print-pages" data-save-ink={saveInk || undefined}>
        {rules && (numerus ? <NumerusRules /> : <WhotzRules />)}
        {cutOuts}
      </div>
    </main>
  );
}
