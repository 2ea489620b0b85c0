// What has just happened, in words, for somebody who cannot see the table.
import { useRef } from "preact/hooks";
import { RECIPES } from "../../../art/brewing/potionCard";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { FastView, Guide, PracticeView, TableView, Verdict } from "../../../protocol";
import { useReadAloud } from "../../../ui/device/speech";
import { cardLabel, potionLabel } from "./cards";
import { sumInWords } from "./terms";

export function verdictWords({ potion, flaw, total, cards }: Verdict, name: string): string {
  if (total < 0) return t("verdict.too_frosty");
  // At the simplified level this is the only wrong count, and the potion's own does not apply.
  if (flaw === "count" && cards.length === 1) return t("verdict.one_card", { total });
  const [first, second] = RECIPES[potion.colour];
  return t(`verdict.${flaw ?? "brewed"}`, {
    name,
    total,
    number: potion.number,
    cards: potion.cards,
    colour: t(`colour.${potion.colour}`),
    first: t(`colour.${first}`),
    second: t(`colour.${second}`),
  });
}

/** The sum and the verdict, which are also read aloud. */
function useVerdictNews(verdict: Verdict | null): string[] {
  const { at } = useMatch();
  const sum = verdict && verdict.total >= 0 && sumInWords(verdict.cards, verdict.potion.operation);
  const news = verdict
    ? [...(sum ? [`${sum} = ${verdict.total}`] : []), verdictWords(verdict, at(verdict.seat).name)]
    : [];
  useReadAloud(news.join("\n"));
  return news;
}

/** The labels that the latest change of the list brought in. At first that is all of them. */
function useArrivals(labels: readonly (string | null)[]): string[] {
  const seen = useRef({ labels: [] as typeof labels, arrivals: [] as string[] });
  const before = seen.current.labels;
  if (labels.join("\n") !== before.join("\n")) {
    const arrivals = labels.flatMap((label, index) =>
      label && label !== before[index] ? [label] : [],
    );
    seen.current = { labels, arrivals };
  }
  return seen.current.arrivals;
}

function usePotionNews({ slots }: TableView): string[] {
  return useArrivals(slots.map((potion) => potion && potionLabel(potion)));
}

function totalNews(guide: Guide | null): string[] {
  const total = guide?.total ?? -1;
  return total < 0 ? [] : [t("news.total", { total })];
}

export function usePracticeNews({ table, phase, verdict, opened, guide }: PracticeView): string[] {
  const judged = useVerdictNews(phase.type === "Lingering" ? verdict : null);
  const turned = opened.map(({ place, card }) =>
    t("news.turned", { place: place + 1, card: cardLabel(card) }),
  );
  const hint = totalNews(guide);
  return [...turned, ...hint, ...judged, ...usePotionNews(table)];
}

export function useFastNews({ table, phase, places, guides }: FastView): string[] {
  const judged = useVerdictNews(phase.type === "Revealing" ? phase.verdict : null);
  // With the count of cards left, so that the same card dealt twice is told twice.
  const dealt = useArrivals(places.map((card) => card && cardLabel(card))).map((card) =>
    t("news.dealt", { card, count: table.cards_left }),
  );
  const hints = guides.flatMap(totalNews);
  return [...judged, ...hints, ...usePotionNews(table), ...dealt];
}
