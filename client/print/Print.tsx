import "./Print.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PrintKit } from "../games/game";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { Choice, Switch } from "../ui/controls/fields";
import { HomeButton } from "../ui/controls/HomeButton";

/** The page, once every game's kit has arrived. */
export function printPage(kits: readonly PrintKit[]) {
  return ({ query }: { query: URLSearchParams }) => <Print kits={kits} query={query} />;
}

function Print({ kits, query }: { kits: readonly PrintKit[]; query: URLSearchParams }) {
  const [chosen, setChosen] = useState(query.get("print"));
  const [rules, setRules] = useState(true);
  const [pieces, setPieces] = useState(true);
  const [saveInk, setSaveInk] = useState(false);
  // Every game keeps its choices while another is shown.
  const games = kits.map((kit) => ({ ...kit, ...kit.usePieces(query) }));
  const game = games.find(({ name }) => name === chosen) ?? games[0];

  // The app's dark background must not reach the paper.
  useLayoutEffect(() => {
    document.documentElement.classList.add("printing-pieces");
    return () => document.documentElement.classList.remove("printing-pieces");
  }, []);

  if (!game) return null;
  const { RuleSheet, choices, pages } = game;
  const cutOuts = (pieces && pages) || [];
  const count = Number(rules) + cutOuts.length;
  const waiting = pieces && !pages;
  return (
    <main class="print" data-scene="night">
      <div class="print-choices paper">
        <header>
          <HomeButton />
          <h1>{t("print.title")}</h1>
        </header>
        <Choice
          label={t("print.game")}
          value={game.name}
          options={kits.map(({ name }) => name)}
          name={(each) => t(`home.${each}`)}
          onChange={setChosen}
        />
        {choices}
        <Switch label={t("print.with_rules")} value={rules} onChange={setRules} />
        <Switch label={t("print.with_cards")} value={pieces} onChange={setPieces} />
        <Switch label={t("print.save_ink")} value={saveInk} onChange={setSaveInk} />
        <Button big tone="green" icon="printer" off={waiting || !count} onPress={() => print()}>
          {t("print.print", { count })}
        </Button>
        <small role="status">{t(rules || pieces ? "print.advice" : "print.nothing")}</small>
      </div>
      <div class="print-pages" data-save-ink={saveInk || undefined}>
        {rules && <RuleSheet />}
        {cutOuts}
      </div>
    </main>
  );
}
