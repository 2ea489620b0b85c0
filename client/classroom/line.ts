// A screen's line to its class.
import { readCode } from "../net/codes";
import { type Line, useLine } from "../net/line";
import { CLASS_CODE_LENGTH, type ClassAsk } from "../protocol";

/** The code at the start of whatever was typed. The rest of a teacher's key stays out of URLs. */
export function codeIn(typed: string): string {
  return readCode(typed).slice(0, CLASS_CODE_LENGTH);
}

export const classPath = (code: string) => `classes/${codeIn(code) || "-"}`;
export const classQuery = (code: string) => `?class=${code}`;

export type ClassLine<V> = Line<V, ClassAsk>;

export function useClassLine<V>(code: string, token: string | null, key?: string): ClassLine<V> {
  return useLine(classPath(code), { token, key });
}
