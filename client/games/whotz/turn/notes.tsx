import "./notes.css";
import { listed, t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { HandView, RefereeCall, Working } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";
import { useFresh } from "../../../ui/timers";
import { WorkingOut } from "./WorkingOut";

const RECAP_MS = 7000;

/** One note at a time beside the bugs: coaching, an idea, or what became of the last bugs. */
export function Note({ hand, typed }: { hand: HandView; typed: boolean }) {
  const { peek, last, clues, clues_given, total_known } = hand;
  const idea = peek?.ideas[peek.ideas.length - 1];
  if (peek?.call) return <Whistle call={peek.call} title={t("whotz.coached")} />;
  if (idea && !(typed && clues.includes(idea))) {
    return (
      <p key={idea} class="note idea">
        <small>{t("whotz.idea_is")}</small>
        <b lang="en">{idea}</b>
      </p>
    );
  }
  if (!last || clues_given > 0 || (!total_known && peek?.wrong_total != null)) return null;
  if (last.call) return <Whistle call={last.call} title={t("whotz.stopped")} />;
  if (last.working?.in_pictures)
    return <PictureRecap key={hand.hand} by={last.by} working={last.working} />;
  if (!last.working || last.by === null) return null;
  return <Recap key={hand.hand} seat={last.by} working={last.working} />;
}

function Whistle({ call, title }: { call: RefereeCall; title: string }) {
  return (
    <p key={JSON.stringify(call)} class="note whistle">
      <small>{title}</small>
      <StoppedClue call={call} />
    </p>
  );
}

/** The clue with the words at fault marked, and the rule that they broke. */
export function StoppedClue({ call }: { call: RefereeCall }) {
  const words = call.pieces.filter((piece) => piece.at_fault).map((piece) => piece.text);
  return (
    <>
      <q dir="auto">
        {call.pieces.map(({ text, at_fault }) => (at_fault ? <mark>{text}</mark> : text))}
      </q>
      <span class="spoken">{t("whotz.at_fault", { words: listed(words) })}</span>
      <b>{ruleBroken(call)}</b>
    </>
  );
}

function ruleBroken({ foul, kind, tile }: RefereeCall): string {
  if (tile !== null) return t("whotz.used_tile", { tile });
  if (kind !== null) return t("whotz.used_kind", { kind: t(`kind.${kind}`) });
  return t(`foul.${foul}`);
}

/** It stays until the next move, as a child takes their own time over it. */
export function PictureRecap({ by, working }: { by: number | null; working: Working }) {
  const { at } = useMatch();
  return (
    <div class="note recap" style={{ "--pictures": working.facts.length }}>
      {by !== null && <Avatar creature={at(by).creature} beaming />}
      {by !== null && <span class="spoken">{t("whotz.worked_by", { name: at(by).name })}</span>}
      <WorkingOut working={working} />
    </div>
  );
}

function Recap({ seat, working }: { seat: number; working: Working }) {
  const { name, creature } = useMatch().at(seat);
  if (!useFresh("recap", RECAP_MS)) return null;
  return (
    <div class="note recap">
      <Avatar creature={creature} />
      <div>
        <small>{t("whotz.worked_by", { name })}</small>
        <WorkingOut working={working} />
      </div>
    </div>
  );
}
