// A screen's link to its room or its class.
import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../locales/words";
import { Link, type LinkState, UNLINKED } from "../../net/link";
import type { Refusal } from "../../protocol";
import { type Told, useNotice } from "../pieces/Notice";

export interface Linked<V, C> extends LinkState<V, C> {
  /** Resolves with whether the command was accepted. A refusal is shown for the caller. */
  send: (command: C) => Promise<boolean>;
  told: Told | null;
}

export function useLink<V, C>(
  path: string,
  { token, key }: { token: string | null; key?: string },
  isHarmless?: (command: C, refusal: Refusal) => boolean,
): Linked<V, C> {
  const [state, setState] = useState<LinkState<V, C>>(UNLINKED);
  const [told, tell] = useNotice();
  const link = useRef<Link<V, C> | null>(null);

  useEffect(() => {
    const opened = new Link<V, C>(path, { token, key }, setState);
    link.current = opened;
    return () => opened.close();
  }, [path, token, key]);

  async function send(command: C): Promise<boolean> {
    const refusal = await link.current?.send(command);
    if (refusal && !isHarmless?.(command, refusal)) tell(explain(refusal));
    return !refusal;
  }

  return { ...state, send, told };
}
