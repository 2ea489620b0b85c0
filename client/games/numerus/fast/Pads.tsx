import "./Pads.css";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../../art/Icon";
import { t } from "../../../locales/words";
import { type Seated, useMatch, useSession } from "../../../net/session";
import type { FastView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useLatest } from "../../../ui/latest";
import { Avatar } from "../../../ui/pieces/Avatar";
import { Name } from "../../../ui/pieces/Name";
import { tintOf } from "../../../ui/tint";
import { Alchemist, type Moment } from "../scene/Company";
import { OwnRule } from "../table/Worked";
import { useCalls } from "./calling";
import { onLift, racing } from "./racing";

/** By position on the keyboard. Players on the left edge have keys on the left. */
const KEYS = ["QWE", "IOP", "ASD", "JKL", "ZXC", "BNM"];

interface Props {
  game: FastView;
  picked: readonly number[];
  moment: Moment;
}

/** A pad for each player on this device, shared out between two edges. */
export function Pads(props: Props) {
  const mine = useMatch().seats.filter((player) => player.mine);
  const pads = mine.map((player, index) => (
    <Pad key={player.id} {...props} player={player} keys={KEYS[index] ?? ""} />
  ));
  return (
    <>
      {pads.length > 0 && <div class="pads near">{pads.filter((_, index) => index % 2 === 0)}</div>}
      {pads.length > 1 && <div class="pads far">{pads.filter((_, index) => index % 2 === 1)}</div>}
    </>
  );
}

function Pad({ game, picked, moment, player, keys }: Props & { player: Seated; keys: string }) {
  const { at, moves, play } = useMatch();
  const { phase, floor } = game;
  const { seat, name } = player;
  const showing = phase.type === "Showing" ? phase : null;
  const guide = game.guides.find((each) => each.seat === seat);
  const hasFloor = showing?.caller === seat;
  // Among other people's pads a rule would be a label, so it shows only where it changes by itself.
  const onlooked = !hasFloor && game.guides.length > 1;
  const { fair } = useSession().view.setup.numerus;
  const silent = game.silent.includes(seat);
  // With a head start, the floor may go to somebody who tapped later.
  const lost = guide?.rule.call_delay_s ? "fast.outwaited" : "fast.beaten";
  const beaten = showing?.beaten.includes(seat) && t(lost, { name: at(showing.caller).name });
  const note = silent ? t("fast.silent") : beaten;
  // One player stands by the cauldron, and more than four leave no room.
  const standing = game.guides.length > 1 && game.guides.length <= 4;
  const show = () => picked.length > 0 && play(seat, { type: "Show", floor, places: picked });
  const shown = hasFloor && moves.some((move) => move.type === "Show");
  useKeys(hasFloor ? keys : "", show);

  function face() {
    if (hasFloor) {
      return (
        <Button tone="green" icon="potion" off={picked.length === 0} onPress={show}>
          {t("fast.brew")}
          <kbd>{keys[0]}</kbd>
        </Button>
      );
    }
    if (note)
      return (
        <p aria-hidden="true">
          {silent && <Icon name="moon" />}
          {note}
        </p>
      );
    return <CallButtons game={game} player={player} keys={keys} hinted={guide?.slots ?? []} />;
  }

  return (
    <section
      class="pad"
      aria-label={t("fast.pad", { name })}
      tabIndex={-1}
      data-refocus
      data-tint={tintOf(seat)}
      data-standing={standing || undefined}
      data-anchor={`seat-${seat}`}
      data-resting={(!hasFloor && (showing !== null || silent)) || undefined}
    >
      {standing && (
        <div class="pad-figure">
          <Alchemist player={player} moment={moment} />
        </div>
      )}
      <header>
        <Avatar creature={player.creature} />
        <Name name={name} />
        <b>{game.table.shelves[seat]?.points}</b>
      </header>
      <div
        class="pad-face"
        data-shown={shown || undefined}
        onTouchEnd={hasFloor ? onLift(show) : undefined}
      >
        {face()}
      </div>
      <span class="spoken" role="status">
        {note}
      </span>
      {(!onlooked || fair) && <OwnRule guide={guide} brief={onlooked} />}
    </section>
  );
}

function CallButtons(props: {
  game: FastView;
  player: Seated;
  keys: string;
  hinted: readonly number[];
}) {
  const { game, player, keys, hinted } = props;
  const calls = useCalls(game);
  const called = calls.calledBy(player);
  const call = (slot: number) => calls.call(player, slot);
  useKeys(keys, call);
  return (
    <>
      {game.table.slots.map((potion, slot) => {
        if (!potion) return <span key={slot} />;
        const label = t("fast.call", { name: player.name, number: potion.number });
        return (
          <button
            key={slot}
            type="button"
            class="call"
            aria-label={hinted.includes(slot) ? t("potion.hinted", { potion: label }) : label}
            data-wide={potion.number > 99 || undefined}
            data-hinted={hinted.includes(slot) || undefined}
            data-called={called === potion.number || undefined}
            {...racing(() => call(slot))}
          >
            {potion.number}
            <kbd>{keys[slot]}</kbd>
          </button>
        );
      })}
    </>
  );
}

function useKeys(keys: string, onKey: (index: number) => void): void {
  const latest = useLatest(onKey);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const index = Array.from(keys).findIndex((key) => event.code === `Key${key}`);
      const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (index >= 0 && plain) latest.current(index);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [keys]);
}
