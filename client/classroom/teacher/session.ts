// What every part of the teacher's page can know and do.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Child, TeacherView } from "../../protocol";
import type { ClassLink } from "../link";

interface TeacherSession extends ClassLink<TeacherView> {
  view: TeacherView;
  teacherKey: string;
  child: (id: number) => Child;
  /** What has been typed and not saved. It outlasts the sheet or tab that it was typed in. */
  drafts: Map<string, string>;
}

export const TeacherContext = createContext<TeacherSession | null>(null);

export function useTeacherSession(): TeacherSession {
  return useContext(TeacherContext) as TeacherSession;
}

export function useDraft(field: string, saved: string): [string, (typed: string) => void] {
  const { drafts } = useTeacherSession();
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
