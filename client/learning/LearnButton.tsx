import "./LearnButton.css";
import { useContext, useEffect, useState } from "preact/hooks";
import { Pointer } from "../art/Pointer";
import { modeOf } from "../games/catalogue";
import { t } from "../locales/words";
import { latest, SessionContext } from "../net/session";
import { everyGameId, type GameId } from "../protocol";
import { Button } from "../ui/controls/Button";
import { useLatest } from "../ui/latest";
import { InSheet, later } from "../ui/loading/later";
import { isLearnt, markLearnt } from "./offer";

/** The page and the game's guide arrive together. */
function rulesOf(game: GameId) {
  return later<{ playing: boolean; onClose: () => void }>(async () => {
    const [{ Rules }, guide] = await Promise.all([import("./Rules"), modeOf(game).loadGuide()]);
    return (props) => <Rules game={game} guide={guide} {...props} />;
  }, InSheet);
}

const RULES = new Map(everyGameId.map((game) => [game, rulesOf(game)]));

/** A game's rules, or straight away its tutorial. */
export function Learning({
  game,
  ...props
}: {
  game: GameId;
  playing: boolean;
  onClose: () => void;
}) {
  const Rules = RULES.get(game);
  useBotsWait();
  return Rules ? <Rules {...props} /> : null;
}

/** Offers the tutorial once, in nobody's way. After that it opens the rules, which replay it. */
export function LearnButton({ game }: { game: GameId }) {
  const [open, setOpen] = useState<"tutorial" | "rules" | null>(null);
  const offered = !isLearnt(game);

  function press() {
    setOpen(offered ? "tutorial" : "rules");
    markLearnt(game);
  }

  return (
    <>
      <Button
        tone={offered ? "gold" : "plain"}
        icon={offered ? undefined : "book"}
        class="learn"
        onPress={press}
      >
        {offered && <Pointer />}
        {t(offered ? "learn.show" : "learn.rules")}
      </Button>
      {open && <Learning game={game} playing={open === "tutorial"} onClose={() => setOpen(null)} />}
    </>
  );
}

/** Pauses a game while its rules are read, unless somebody is playing on another device. */
function useBotsWait(): void {
  const session = useLatest(useContext(SessionContext));
  useEffect(() => {
    if (!session.current) return;
    const { view, pending, send } = session.current;
    const { match } = view;
    if (!view.host || !match) return;
    const playing = view.players.filter(({ id, left }) => !left && match.lineup.includes(id));
    if (playing.some(({ bot, device }) => !bot && device !== view.device)) return;
    // A pause that somebody chose is theirs to end.
    if (match.hold?.type === "Paused" && !latest(pending, "Resume")) return;
    send({ type: "Pause" });
    return () => {
      if (!session.current?.view.match?.standings.ending) send({ type: "Resume" });
    };
  }, []);
}
