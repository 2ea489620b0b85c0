// What every part of the teacher's page can know and do.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Child, TeacherView } from "../../net/protocol";
import type { ClassLine } from "../line";

interface Desk extends ClassLine<TeacherView> {
  view: TeacherView;
  teacherKey: string;
  child: (id: number) => Child;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
