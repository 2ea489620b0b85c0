import { useEffect } from "preact/hooks";
import { Figure } from "../../../art/creatures/Figure";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { CheckView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useReadAloud } from "../../../ui/device/speech";
import { useLatest } from "../../../ui/latest";
import { EquationLine, spokenEquation } from "../../../ui/sums/EquationLine";
import { NumberKeys } from "../../../ui/sums/NumberPad";
import { Stall } from "./Stall";
import { type CounterProps, useStateFor, useTry } from "./trying";
import { promptAt } from "./wording";

/** A bare question with no clock in sight and no word on right or wrong, as in the real check. */
export function Check({ counter, size, listening, onTouch }: CounterProps) {
  const { at, play } = useMatch();
  const { seat, order } = counter;
  const { limit_ms, pause_ms } = counter.check as CheckView;
  const [asking, setAsking] = useStateFor(String(order?.number), false);
  const { subject, covered, digits, setDigits, sent, about } = useTry(counter, asking);
  const keeper = at(seat);
  const words = order && asking ? spokenEquation(order.question) : null;
  useReadAloud(words);

  function answer(answer: number | null) {
    const { took_ms, ...which } = about();
    play(seat, {
      type: "KeyAnswer",
      ...which,
      answer,
      took_ms: Math.min(took_ms, limit_ms ?? took_ms),
    });
  }

  // What has been keyed when the time is up counts.
  const timeUp = useLatest(() =>
    asking ? answer(digits ? Number(digits) : null) : setAsking(true),
  );
  const waitMs = covered || sent || !order ? null : asking ? limit_ms : pause_ms;
  useEffect(() => {
    if (waitMs === null) return;
    const timer = setTimeout(() => timeUp.current(), waitMs);
    return () => clearTimeout(timer);
  }, [subject, asking, waitMs]);

  const board = order && (
    <NumberKeys
      {...{ digits, listening }}
      setDigits={asking ? setDigits : () => {}}
      flat
      off={!asking || Boolean(sent)}
      onEnter={answer}
    />
  );
  return (
    <Stall {...{ keeper, size, board, onTouch }}>
      <div class="slate-check">
        <small>{promptAt(counter)}</small>
        {!order && <Figure creature={keeper.creature} mood="cheering" />}
        {order && asking && <EquationLine equation={order.question}>{digits}</EquationLine>}
        {order && !asking && pause_ms === null && (
          <Button big tone="green" icon="play" onPress={() => setAsking(true)}>
            {t("shop.check.ready")}
          </Button>
        )}
      </div>
      <p class="spoken" aria-live={listening ? "assertive" : "off"}>
        {words}
      </p>
    </Stall>
  );
}
