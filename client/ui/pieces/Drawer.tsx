import "./Drawer.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { Button } from "../controls/Button";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  picture: ComponentChildren;
  /** How things stand inside. */
  summary?: string;
  children: ComponentChildren;
}

/** A picture that opens a sheet of a few settings, so that no sheet holds more than about seven. */
export function Drawer({ title, picture, summary, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="drawer" onPress={() => setOpen(true)}>
        <span class="drawer-picture" aria-hidden="true">
          {picture}
        </span>
        <span class="drawer-words">
          {title}
          {summary && <small>{summary}</small>}
        </span>
        <Icon name="next" />
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}
