import { Icon } from "../../../art/Icon";
import type { Kind, PictureName } from "../../../protocol";
import { DRAWINGS_BY_KIND } from "../gallery/drawings";
import { Picture } from "../gallery/Picture";

/** A kind of clue, by the first of its pictures. */
export function KindPicture({ kind }: { kind: Kind | null }) {
  if (!kind) return <Icon name="help" />;
  return <Picture name={Object.keys(DRAWINGS_BY_KIND[kind])[0] as PictureName} />;
}
