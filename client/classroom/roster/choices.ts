// What the teacher has decided about a preview. It is kept by the names as they were read, so that
// it outlasts more typing in the list.
import { useState } from "preact/hooks";
import {
  type ChildMark,
  MOST_CHILDREN,
  type Preview,
  type RosterEntry,
  type RowsLeftOut,
} from "../../protocol";

export interface Listed extends RosterEntry {
  key: string;
  /** The name that the list gave, whatever the class has. */
  read: string;
  removed?: boolean;
}

export interface Chosen {
  names: string[];
  marks: string[];
  known: ChildMark[];
}

const BLANK: RosterEntry = { name: "", mark: "", same_as: null, may_be: [] };
export const keyOf = ({ why, text }: RowsLeftOut) => `${why}/${text}`;
export const isNew = (each: Listed) => each.same_as === null && each.may_be.length === 0;
export const isUnanswered = (each: Listed) => each.same_as === null && each.may_be.length > 0;

export function useChoices(preview: Preview) {
  const [changes, setChanges] = useState(new Map<string, Partial<Listed>>());
  const [typed, setTyped] = useState(0);
  const change = (key: string, to: Partial<Listed>) =>
    setChanges((old) => new Map(old).set(key, { ...old.get(key), ...to }));
  const chosen: Listed[] = [
    ...preview.entries.map((entry, at) => ({
      ...entry,
      key: `read/${preview.names[at]}/${entry.mark}`,
      read: preview.names[at] ?? "",
    })),
    ...preview.left_out.map((each) => ({
      ...(each.entry ?? BLANK),
      key: keyOf(each),
      read: each.text,
      removed: true,
    })),
    ...Array.from({ length: typed }, (_, at) => ({ ...BLANK, key: `typed/${at}`, read: "" })),
  ]
    .map((each) => ({ ...each, ...changes.get(each.key) }))
    .filter((each) => !each.removed);
  // Once one Mia is said to be the class's, the other is not asked about.
  const isFree = (id: number) => !chosen.some((each) => each.same_as === id);
  const listed = chosen.map((each) => ({ ...each, may_be: each.may_be.filter(isFree) }));

  /** Makes room for one more name, and returns its key. */
  function addBlank(): string {
    setTyped(typed + 1);
    return `typed/${typed}`;
  }

  return { listed, change, addBlank };
}

export type Change = ReturnType<typeof useChoices>["change"];

/** One name past the limit is enough for the server to refuse a huge list. */
export function withinLimit({ names, marks, known }: Chosen): Chosen {
  const most = MOST_CHILDREN + 1;
  return { names: names.slice(0, most), marks: marks.slice(0, most), known };
}

export function chosenFrom(listed: readonly Listed[]): Chosen {
  const added = listed.filter((each) => isNew(each) && each.name.trim());
  return {
    names: added.map((each) => each.name.trim()),
    marks: added.map((each) => each.mark),
    known: listed.flatMap(({ same_as, mark }) =>
      same_as === null ? [] : [{ child: same_as, mark }],
    ),
  };
}
