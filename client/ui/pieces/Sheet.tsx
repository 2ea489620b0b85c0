import "./Sheet.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../locales/words";
import { Button } from "../controls/Button";
import { Dialog, type DialogProps } from "./Dialog";
import { useMoreSign } from "./more";

/** A dialog on paper, with its title and a way out. Its foot stays in sight as the rest scrolls. */
export function Sheet({
  title,
  onClose,
  children,
  foot,
}: DialogProps & { foot?: ComponentChildren }) {
  const body = useRef<HTMLDivElement>(null);
  useMoreSign(body, children);
  return (
    <Dialog title={title} class="sheet paper" onClose={onClose}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button icon="close" label={t("close")} onPress={onClose} />
      </div>
      <div class="sheet-body" ref={body}>
        {children}
      </div>
      {foot && <div class="sheet-foot">{foot}</div>}
    </Dialog>
  );
}
