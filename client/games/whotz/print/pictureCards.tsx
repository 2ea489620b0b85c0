import type { VNode } from "preact";
import { t } from "../../../locales/words";
import type { Kind, PictureName } from "../../../protocol";
import { type Grid, pages } from "../../../ui/paper/cutOuts";
import { DRAWINGS_BY_KIND } from "../gallery/drawings";
import { Picture, pictureName } from "../gallery/Picture";

const CARDS: Grid = { kind: "picture", across: 6, down: 6 };
/** As many as fill the last page. */
const SIGNS = "++++++++−−−−−×××××÷÷÷";

// The rules explain this kind by the word "dozen", which on a card would seem to be its number.
const kindName = (kind: Kind) => t(kind === "collective" ? "gallery.collective" : `kind.${kind}`);

/** Each kind's cards lie together and say their kind, so that players can put a spent one away. */
export function picturePages(): VNode[] {
  const cards = Object.entries(DRAWINGS_BY_KIND).flatMap(([kind, drawings]) =>
    (Object.keys(drawings) as PictureName[]).map((name) => (
      <figure key={name} class="print-picture" data-picture={name}>
        <b>{kindName(kind as Kind)}</b>
        <Picture name={name} />
        <figcaption>{pictureName(name)}</figcaption>
      </figure>
    )),
  );
  const signs = [...SIGNS].map((sign, place) => (
    <p key={place} class="print-sign">
      {sign}
    </p>
  ));
  return pages(CARDS, t("gallery.sheet"), [...cards, ...signs]);
}
