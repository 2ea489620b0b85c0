// A screen's link to its class.
import { readCode } from "../net/codes";
import { CLASS_CODE_LENGTH, type ClassAsk } from "../protocol";
import { type Linked, useLink } from "../ui/link/useLink";

/** The code at the start of whatever was typed. The rest of a teacher's key stays out of URLs. */
export function codeIn(typed: string): string {
  return readCode(typed).slice(0, CLASS_CODE_LENGTH);
}

export const classPath = (code: string) => `classes/${codeIn(code) || "-"}`;
export const classQuery = (code: string) => `?class=${code}`;

export type ClassLink<V> = Linked<V, ClassAsk>;

export function useClassLink<V>(code: string, token: string | null, key?: string): ClassLink<V> {
  return useLink(classPath(code), { token, key });
}
