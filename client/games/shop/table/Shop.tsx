import "./Shop.css";
import "./words/add";
import { useState } from "preact/hooks";
import { GreatCauldron } from "../../../art/brewing/GreatCauldron";
import { Figure } from "../../../art/creatures/Figure";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { CounterView, ShopView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useReadAloud } from "../../../ui/device/speech";
import { useTyped } from "../../../ui/device/typing";
import { Avatar } from "../../../ui/pieces/Avatar";
import { useSize } from "../../../ui/size";
import { GameFrame } from "../../../ui/table/GameFrame";
import { TimeBar } from "../../../ui/table/TimeBar";
import { tintOf } from "../../../ui/tint";
import { Check } from "./Check";
import { Counter } from "./Counter";
import { inSight, layoutFor } from "./layout";
import { newsAt, promptAt, spokenAt } from "./wording";

/** A counter this high has the cauldron standing on it, if there is none beside it. */
const TALL_PX = 480;

export function Shop({ game }: { game: ShopView }) {
  const { at, seats, match } = useMatch();
  const [floor, screen] = useSize<HTMLDivElement>();
  const [askedFor, askFor] = useState<number>();
  const [touched, touch] = useState(0);
  const { counters, round } = game;
  const brewing = round !== "check";
  const { columns, rows, size, gapPx, cauldronPx } = layoutFor(screen, counters.length, brewing);
  const places = Math.min(counters.length, columns * rows);
  const shown = screen.width > 0 ? inSight(counters, places, askedFor) : [];
  const keyboardAt = Math.min(touched, places - 1);
  const active = shown[keyboardAt];
  const alone = places === 1;
  const onCounter = brewing && alone && !cauldronPx && size.height > TALL_PX;
  const amongThem = brewing && columns * rows > places;
  const name = (counter: CounterView) => (counters.length > 1 ? `${at(counter.seat).name}: ` : "");
  const askingAge = brewing && shown.some(({ order }) => !order);
  const forAll = t(askingAge ? "age.ask" : `shop.prompt.${round}`);
  const prompt = alone && active ? name(active) + promptAt(active) : forAll;
  useReadAloud(active && brewing && !match.hold ? name(active) + spokenAt(active) : null);

  useTyped(true, (key) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!way || document.querySelector("[role=dialog]")) return;
    const next = floor.current?.querySelectorAll(".stall")[(keyboardAt + way + places) % places];
    next?.querySelector<HTMLElement>("[data-refocus]")?.focus();
  });

  const cauldron = <Filling game={game} />;
  const Place = brewing ? Counter : Check;
  return (
    <GameFrame
      prompt={prompt}
      news={active ? newsAt(active, name(active), alone) : []}
      scores={
        <div class="shop-bar">
          {counters
            .filter((counter) => !shown.includes(counter))
            .map(({ seat, order }) => (
              <span key={seat} data-tint={tintOf(seat)}>
                <Button
                  tone="bare"
                  label={t("shop.my_turn", { name: at(seat).name })}
                  onPress={() => askFor(order?.number)}
                >
                  <Avatar creature={at(seat).creature} />
                </Button>
              </span>
            ))}
          {round === "race" && <Race served={game.served} best={match.best_before} />}
          {brewing && active && !cauldronPx && !onCounter && !amongThem && cauldron}
        </div>
      }
    >
      {game.race_ends_ms !== null && <TimeBar sinceMs={0} untilMs={game.race_ends_ms} />}
      <div
        class="shop"
        ref={floor}
        data-round={round}
        style={{ "--cauldron": `${cauldronPx || Math.min(size.width, size.height / 1.2)}px` }}
      >
        {counters.length === 0 ? (
          <div class="shop-window">
            {cauldron}
            <div>
              {seats.map(({ seat, creature }) => (
                <span key={seat} data-tint={tintOf(seat)}>
                  <Figure creature={creature} mood="cheering" moment={game.served} />
                </span>
              ))}
            </div>
          </div>
        ) : (
          <div
            class="stalls"
            style={{
              gap: `${gapPx}px`,
              gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
            }}
          >
            {shown.map((counter, place) => (
              <Place
                key={place}
                counter={counter}
                latest={latestAt(counters, place, places)}
                size={size}
                listening={place === keyboardAt}
                onTouch={() => touch(place)}
              >
                {onCounter && cauldron}
              </Place>
            ))}
            {amongThem && cauldron}
          </div>
        )}
        {cauldronPx > 0 && cauldron}
      </div>
    </GameFrame>
  );
}

/** The customer who was last served at this place, by whichever child. */
function latestAt(counters: readonly CounterView[], place: number, places: number) {
  const served = counters.filter((each, at) => each.last && at % places === place);
  return served.sort((one, other) => (other.last?.number ?? 0) - (one.last?.number ?? 0))[0]?.last;
}

function Filling({ game: { full, cauldrons, served } }: { game: ShopView }) {
  return (
    <div class="shop-cauldron" role="img" aria-label={t("shop.cauldron", { full })}>
      <span data-anchor="pot">
        <GreatCauldron full={full} lot={cauldrons} moment={served} />
      </span>
    </div>
  );
}

function Race({ served, best }: { served: number; best: number | null }) {
  return (
    <p class="shop-race">
      <b>{served}</b>
      {best !== null && <small>{t("shop.best", { best })}</small>}
    </p>
  );
}
