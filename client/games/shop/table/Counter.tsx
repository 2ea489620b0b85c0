import { changeChild } from "../../../net/family";
import { useMatch, useSession } from "../../../net/session";
import { AgePicker } from "../../../ui/controls/AgePicker";
import { playSound, useTune } from "../../../ui/device/sound";
import { NumberKeys } from "../../../ui/sums/NumberPad";
import { Customers } from "./Customers";
import { Slate } from "./Slate";
import { Stall } from "./Stall";
import { Tray } from "./Tray";
import { type CounterProps, useStateFor, useTry } from "./trying";

export function Counter({ counter, latest, size, listening, onTouch, children }: CounterProps) {
  const { at, play } = useMatch();
  const { classroom } = useSession();
  const { seat, order } = counter;
  const keeper = at(seat);
  const { subject, digits, setDigits, sent, about } = useTry(counter);
  const given = order?.given ?? null;
  const [picks, setPicks] = useStateFor(subject, given === null ? [] : [given]);
  useTune(order?.misses ? "miss" : null, subject);

  function tell(age: number) {
    if (classroom) classroom.noteAge(keeper.id, age);
    else if (keeper.child) changeChild(keeper.child, { age });
    play(seat, { type: "TellAge", age });
  }

  function pick(place: number) {
    if (place === given || sent) return;
    playSound("plop");
    // A third card takes the second one's place.
    setPicks((before) =>
      before.includes(place)
        ? before.filter((each) => each !== place)
        : [...before.slice(0, 1), place],
    );
  }

  function brew() {
    const [first, second] = picks;
    if (first === undefined || second === undefined || sent) return;
    play(seat, { type: "PickFromTray", ...about(), places: [first, second] });
  }

  if (!order)
    return (
      <Stall {...{ keeper, size, onTouch }} board={null}>
        <div class="paper slate-age" tabIndex={-1} data-refocus>
          <AgePicker onChoose={tell} />
        </div>
      </Stall>
    );
  const off = Boolean(sent);
  const board =
    order.tray.length > 0 ? (
      <Tray {...{ order, picks, listening, off }} onPick={pick} onBrew={brew} />
    ) : (
      <NumberKeys
        {...{ digits, setDigits, listening, off }}
        flat
        onEnter={(answer) => play(seat, { type: "KeyAnswer", ...about(), answer })}
      />
    );
  return (
    <Stall
      {...{ keeper, size, board, onTouch }}
      helping={order.help !== null}
      customers={
        <>
          <Customers order={order} last={latest} busy={off || digits !== ""} />
          {children}
        </>
      }
    >
      <Slate
        {...{ order, picks }}
        digits={sent?.type === "KeyAnswer" ? String(sent.answer) : digits}
      />
      <output class="spoken">{digits}</output>
    </Stall>
  );
}
