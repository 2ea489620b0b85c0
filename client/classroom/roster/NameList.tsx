import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/words";
import { type Child, LONGEST_ROSTER_NAME, type Preview } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { Gone, Known, Questions } from "./Comparison";
import {
  type Chosen,
  chosenFrom,
  isNew,
  isUnanswered,
  keyOf,
  useChoices,
  withinLimit,
} from "./choices";
import { LeftOut } from "./LeftOut";

interface Props {
  preview: Preview;
  enrolled: readonly Child[];
  off: boolean;
  onChosen: (chosen: Chosen) => void;
}

const folded = (name: string) => name.trim().toLocaleLowerCase();

/** The preview, in which every name can be changed and every row put back. */
export function NameList({ preview, enrolled, off, onChosen }: Props) {
  const { listed, change, addBlank } = useChoices(preview);
  const [focus, setFocus] = useState<{ key?: string; on: "input" | "button" }>();
  const list = useRef<HTMLUListElement>(null);
  const fresh = listed.filter(isNew);
  const chosen = chosenFrom(listed);
  const all = [...enrolled.map((child) => child.name), ...chosen.names];
  const twice = all.find((name, at) => all.findIndex((each) => folded(each) === folded(name)) < at);
  const unanswered = listed.some(isUnanswered);
  const count = chosen.names.length;

  useLayoutEffect(() => {
    if (!focus) return;
    const at = focus.key ? fresh.findIndex((each) => each.key === focus.key) : fresh.length;
    list.current?.children[at]?.querySelector(focus.on)?.focus();
  }, [focus]);

  function remove(index: number) {
    change(fresh[index]?.key ?? "", { removed: true });
    setFocus({ key: fresh[index + 1]?.key, on: "button" });
  }

  return (
    <>
      <Questions listed={listed} enrolled={enrolled} change={change} />
      {enrolled.length > 0 && <h3>{t("roster.new", { count })}</h3>}
      <ul class="roster-names" ref={list}>
        {fresh.map(({ key, name }, index) => (
          <li key={key}>
            <input
              class="text-box"
              dir="auto"
              aria-label={t("roster.name", { number: index + 1 })}
              aria-invalid={!!twice && folded(name) === folded(twice)}
              maxLength={LONGEST_ROSTER_NAME}
              spellcheck={false}
              autocomplete="off"
              value={name}
              onInput={(event) => change(key, { name: event.currentTarget.value })}
            />
            <Button
              tone="bare"
              icon="close"
              label={
                name
                  ? t("roster.remove", { name })
                  : t("roster.remove_empty", { number: index + 1 })
              }
              onPress={() => remove(index)}
            />
          </li>
        ))}
        <li>
          <Button icon="plus" onPress={() => setFocus({ key: addBlank(), on: "input" })}>
            {t("roster.add")}
          </Button>
        </li>
      </ul>
      <LeftOut
        all={preview.left_out}
        isBack={(each) => listed.some(({ key }) => key === keyOf(each))}
        onPutBack={(each) => {
          change(keyOf(each), { removed: false });
          if (!each.entry) setFocus({ key: keyOf(each), on: "input" });
        }}
      />
      <Known listed={listed} enrolled={enrolled} change={change} />
      <Gone listed={listed} enrolled={enrolled} change={change} />
      <div class="roster-confirm">
        <p role="alert">
          {twice ? t("roster.twice", { name: twice }) : unanswered && t("roster.answer")}
        </p>
        <Button
          tone="green"
          icon="tick"
          off={off || !!twice || unanswered || count + chosen.known.length === 0}
          onPress={() => onChosen(withinLimit(chosen))}
        >
          {count || !chosen.known.length ? t("roster.use", { count }) : t("roster.nobody_new")}
        </Button>
      </div>
    </>
  );
}
