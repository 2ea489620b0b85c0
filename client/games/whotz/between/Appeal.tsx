import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../locales/words";
import { useMatch, useSession } from "../../../net/session";
import type { ReviewView, SetView, WhotzView } from "../../../protocol";
import { Button, TapGuard } from "../../../ui/controls/Button";

interface Props {
  game: WhotzView;
  review: ReviewView;
  set: SetView;
}

/** Under a set that the referee stopped: the describer's appeal, and the answer to it. */
export function Appeal({ game, review, set }: Props) {
  const { view, send } = useSession();
  const { match, at, play } = useMatch();
  const { hand, appeal } = set;
  const describes = at(game.describer).mine;
  const decider = review.deciders.find((seat) => at(seat).mine);
  const asHost = view.host && review.host_decides;
  const decides = asHost || decider !== undefined;

  const decide = (awarded: boolean) => () =>
    asHost
      ? send({
          type: "HostPlay",
          match: match.number,
          action: { type: "HostDecides", hand, awarded },
        })
      : play(decider ?? game.describer, { type: "Decide", hand, awarded });

  // In a long review, what waits for an answer comes into sight.
  const box = useRef<HTMLDivElement>(null);
  const next = review.sets.find((each) => each.appeal === "open");
  useEffect(() => {
    if (next === set) box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [next?.hand]);

  if (!appeal && !describes) return null;
  return (
    <div ref={box} class="appeal">
      <TapGuard subject={String(appeal)}>
        <p role="status">{t(`whotz.appeal.${appeal ?? "offer"}`)}</p>
        {!appeal && (
          <Button tone="gold" onPress={() => play(game.describer, { type: "Appeal", hand })}>
            {t("whotz.appeal")}
          </Button>
        )}
        {appeal === "open" && decides && (
          <>
            <Button tone="green" icon="tick" onPress={decide(true)}>
              {t("whotz.fair")}
            </Button>
            <Button tone="gold" icon="flag" onPress={decide(false)}>
              {t("whotz.foul")}
            </Button>
          </>
        )}
        {appeal === "open" && !decides && describes && (
          <Button onPress={decide(false)}>{t("whotz.take_back")}</Button>
        )}
        {appeal && appeal !== "open" && decides && (
          <Button icon="again" onPress={decide(appeal === "lost")}>
            {t("whotz.change_mind")}
          </Button>
        )}
      </TapGuard>
    </div>
  );
}
