// What every part of the teacher's page can know and do.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Child, TeacherView } from "../../protocol";
import type { ClassLine } from "../line";

interface Desk extends ClassLine<TeacherView> {
  view: TeacherView;
  teacherKey: string;
  child: (id: number) => Child;
  /** What has been typed and not saved. It outlasts the sheet or tab that it was typed in. */
  drafts: Map<string, string>;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}

export function useDraft(field: string, saved: string): [string, (typed: string) => void] {
  const { drafts } = useDesk();
  const [text, setText] = useState(drafts.get(field) ?? saved);
  function type(typed: string) {
    drafts.set(field, typed);
    setText(typed);
  }
  useEffect(() => {
    if (text.trim() === saved) drafts.delete(field);
  }, [text, saved]);
  return [text, type];
}
