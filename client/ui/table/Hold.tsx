import "./Hold.css";
import { Icon } from "../../art/Icon";
import { listed, seconds, t } from "../../locales/words";
import { latest, useMatch, useSession } from "../../net/session";
import type { Countdown, Paused, Waiting } from "../../protocol";
import "../controls/fields.css";
import { Button } from "../controls/Button";
import { usePassing } from "../timers";

function useSecondsLeft(leftMs: number): number {
  const untilMs = useSession().receivedAt + leftMs;
  return usePassing(() => Math.max(1, Math.ceil((untilMs - performance.now()) / 1000)));
}

/** The host, or once the host has been waited for, any player. */
export function useInCharge(): boolean {
  const { match, seats } = useMatch();
  return useSession().view.host || (match.host_gone && seats.some((each) => each.mine));
}

export function Hold({ hold }: { hold: Paused | Countdown }) {
  const { send } = useSession();
  const inCharge = useInCharge();
  if (hold.type === "Countdown") return <CountIn countdown={hold} />;
  return (
    <div class="hold">
      <span class="hold-mark">
        <Icon name="moon" />
      </span>
      <h2>{t("hold.paused")}</h2>
      {hold.by_host && inCharge ? (
        <Button big tone="green" icon="play" onPress={() => send({ type: "Resume" })}>
          {t("menu.resume")}
        </Button>
      ) : (
        <p>{t(hold.by_host ? "hold.host_resumes" : "hold.empty")}</p>
      )}
    </div>
  );
}

function CountIn({ countdown }: { countdown: Countdown }) {
  const { view, pending, send } = useSession();
  const left = useSecondsLeft(countdown.left_ms);
  const skippable = countdown.skippable && view.host;
  if (skippable && latest(pending, "Resume")) return null;
  return (
    <div class="hold">
      <span class="hold-mark" key={left}>
        {left}
      </span>
      <h2>{t("hold.countdown")}</h2>
      {skippable && (
        <Button
          tone="bare"
          class="cover-input"
          label={t("menu.resume")}
          onPress={() => send({ type: "Resume" })}
        />
      )}
    </div>
  );
}

export function WaitNote({ waiting }: { waiting: Waiting }) {
  const { at } = useMatch();
  const names = listed(waiting.seats.map((seat) => at(seat).name));
  const left = useSecondsLeft(waiting.left_ms);
  // The seconds are hidden from screen readers, which would read out every one.
  return (
    <>
      {t("hold.waiting", { names })} <span aria-hidden="true">{seconds(left)}</span>
    </>
  );
}
