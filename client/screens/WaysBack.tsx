// One tap back to where this device was playing.
import "./WaysBack.css";
import { useEffect, useState } from "preact/hooks";
import { GamePicture } from "../games/GamePicture";
import { t } from "../locales/words";
import { lookUpLastRoom } from "../net/api";
import { recall, remember } from "../net/memory";
import type { RoomSummary, RoomView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { goTo, roomQuery } from "../ui/place";

const GAMES_KEPT = 3;

function unfinishedBesides(code?: string): string[] {
  return (recall("unfinishedRooms") ?? []).filter((each) => each !== code);
}

/** Notes the room that this device is in. Opening another does not hide an unfinished game. */
export function useRememberedRoom(view: RoomView | null): void {
  // A level of the path is reached by the child's own creature.
  const code = view?.device && !view.occasion ? view.code : null;
  // A child alone has their creature to tap, and is shown no code.
  const people = view?.players.filter((each) => !each.bot) ?? [];
  const alone = Boolean(view?.match && people.length === 1 && people[0]?.child);
  const playing = Boolean(view?.match && !view.match.standings.ending) && !alone;
  useEffect(() => {
    if (!code) return;
    const others = unfinishedBesides(code);
    remember("lastRoom", alone ? "" : code);
    remember("unfinishedRooms", playing ? [code, ...others].slice(0, GAMES_KEPT) : others);
  }, [code, playing, alone]);
}

/** A room that is gone is forgotten. One that cannot be reached just now is not. */
async function revisit(code: string): Promise<RoomSummary[]> {
  const { value } = await lookUpLastRoom(code);
  const gone = value === null;
  if (gone && recall("lastRoom") === code) remember("lastRoom", "");
  if (gone || value?.unfinished === false) remember("unfinishedRooms", unfinishedBesides(code));
  return value ? [value] : [];
}

/** The remembered rooms that are still there, newest first. */
export function useRememberedRooms(besides?: string): RoomSummary[] {
  const [rooms, setRooms] = useState<RoomSummary[]>([]);
  useEffect(() => {
    const codes = new Set([recall("lastRoom") ?? "", ...unfinishedBesides()]);
    const others = Array.from(codes).filter((code) => code && code !== besides);
    Promise.all(others.map(revisit)).then((found) => setRooms(found.flat()));
  }, [besides]);
  return rooms;
}

/** The newest in words, and any others by their pictures. */
export function UnfinishedGames({ rooms }: { rooms: readonly RoomSummary[] }) {
  const [newest, ...others] = rooms.filter((room) => room.unfinished);
  if (!newest) return null;
  return (
    <div class="unfinished-games">
      <Button tone="green" icon="play" onPress={() => goTo(roomQuery(newest.code))}>
        {t("home.resume")}
      </Button>
      {others.map(({ code, game }) => (
        <Button
          key={code}
          tone="quiet"
          class="earlier-game"
          label={t("home.return", { code })}
          onPress={() => goTo(roomQuery(code))}
        >
          <GamePicture game={game} />
        </Button>
      ))}
    </div>
  );
}
