import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Scene } from "../../art/Scene";
import { gameOf, modeOf } from "../../games/catalogue";
import { t } from "../../locales/words";
import { deviceToken, remember } from "../../net/memory";
import type { PupilView } from "../../protocol";
import { useSilence } from "../../ui/device/sound";
import { useReadingFor } from "../../ui/device/speech";
import { LinkNotice, NotLinked } from "../../ui/link/linkNews";
import { useBack } from "../../ui/place";
import { Eyes } from "../Eyes";
import { useClassLink } from "../link";
import { AtTable } from "./AtTable";
import { Between } from "./Between";
import { Leave } from "./Leave";
import { Names } from "./Names";

/** What a tablet shows, from the first tap on a name to the end of the lesson. */
export function Pupils({ code }: { code: string }) {
  const link = useClassLink<PupilView>(code, useMemo(deviceToken, []));
  const { view, shutOut } = link;
  const game = view?.game;
  // Yesterday's lesson has ended too, and a child who comes early today should not be told so.
  const tookPart = useRef(false);
  if (game) tookPart.current = true;
  // Once play has begun, the names stay up until everybody at this tablet has had their tap.
  const [choosing, setChoosing] = useState(false);
  useSilence();
  useReadingFor(view?.read_aloud ?? false);
  useEffect(() => {
    if (game) modeOf(game).Table.preload();
    else setChoosing(false);
  }, [game]);
  const wayBack = shutOut ? "" : view && (view.stage || view.remembers.length > 0 ? code : "");
  useEffect(() => {
    if (typeof wayBack === "string") remember("lastClass", wayBack);
  }, [wayBack]);
  useBack(() => setChoosing(false), choosing && Boolean(view?.table?.room.match));

  if (shutOut || !view) return <NotLinked link={link} finding={t("class.connecting")} />;
  const elsewhere = choosing || view.joining || view.eyes_on_me;
  const table = view.table?.room.match && !elsewhere ? view.table : null;

  function page(view: PupilView) {
    if (table)
      return <AtTable link={link} view={view} table={table} onNames={() => setChoosing(true)} />;
    if (view.eyes_on_me)
      return (
        <Eyes>
          <Leave />
        </Eyes>
      );
    if (game) return <Names link={link} view={view} onChoosing={setChoosing} />;
    const words = t(tookPart.current ? "pupil.ended" : "pupil.no_lesson");
    return <Between title={view.title} words={words} remembers={view.remembers} />;
  }

  return (
    <Scene scenery={table && game ? gameOf(game).scenery : undefined}>
      {page(view)}
      <LinkNotice link={link} />
    </Scene>
  );
}
