// The children who play here. One tap on a creature goes on where that child was.
import "./Children.css";
import { useEffect, useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import { Icon } from "../art/Icon";
import { Pointer } from "../art/Pointer";
import { t } from "../locales/words";
import { type Face, isChild, useChildren } from "../net/family";
import { Button } from "../ui/controls/Button";
import { InSheet, later } from "../ui/loading/later";
import { Name } from "../ui/pieces/Name";
import { goTo, pathQuery } from "../ui/place";
import { tintOf } from "../ui/tint";
import { AskAge } from "./AskAge";
import { syncFamily } from "./records";

const NewChild = later(async () => (await import("./NewChild")).NewChild, InSheet);

export function Children({ onPlay }: { onPlay: (child: number) => void }) {
  const [adding, setAdding] = useState(false);
  const [asking, setAsking] = useState<{ child: number; onAnswered: () => void }>();
  useEffect(() => void syncFamily(), []);

  /** The path starts from an age. */
  function toPath({ id, age }: Face, go: () => void) {
    if (age === null) setAsking({ child: id, onAnswered: go });
    else go();
  }

  function choose(child: Face | null) {
    if (!child) setAdding(true);
    else if (child.on_path) toPath(child, () => onPlay(child.id));
    else onPlay(child.id);
  }

  return (
    <>
      <ChildList
        onChoose={choose}
        onMap={(child) => toPath(child, () => goTo(pathQuery(child.id)))}
      />
      {adding && <NewChild onMade={onPlay} onClose={() => setAdding(false)} />}
      {asking && <AskAge {...asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}

/** The egg at the end is for somebody new. */
function ChildList({
  onChoose,
  onMap,
}: {
  onMap: (child: Face) => void;
  onChoose: (child: Face | null) => void;
}) {
  const children = useChildren().filter(isChild);
  const first = children.length === 0;
  return (
    <ul class="home-children" aria-label={t("family.children")}>
      {children.map((child, index) => (
        <li key={child.id} data-tint={tintOf(index)}>
          <Button
            tone="bare"
            label={t("family.play_as", { name: child.name })}
            onPress={() => onChoose(child)}
          >
            <Figure creature={child.creature} hat={child.hat} />
            {children.length === 1 && <Pointer />}
            <span>
              <Name name={child.name} />
            </span>
          </Button>
          <Button
            tone="bare"
            icon="map"
            class="own-map"
            label={`${t("shelf.path")}: ${child.name}`}
            onPress={() => onMap(child)}
          />
        </li>
      ))}
      <li>
        <Button
          tone="bare"
          class={first ? "new-child first" : "new-child"}
          onPress={() => onChoose(null)}
        >
          <span class="egg" data-idle="sway">
            <Icon name={first ? "play" : "plus"} />
            {first && <Pointer />}
          </span>
          <span>{t(first ? "family.first" : "family.new")}</span>
        </Button>
      </li>
    </ul>
  );
}
