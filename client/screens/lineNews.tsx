// What a screen says about its line.
import type { ComponentChildren } from "preact";
import { Scene } from "../art/Scene";
import { explain, t } from "../locales/words";
import type { Line } from "../net/line";
import { Notice } from "../ui/Notice";
import { useFresh } from "../ui/timers";
import { Doorstep } from "./Doorstep";

const PATIENCE_MS = 4000;

interface Props<C> {
  line: Line<unknown, C>;
  /** What to say while there is no reason to worry. */
  finding: string;
  children?: ComponentChildren;
}

/** The whole screen, before the first view or once it is shut out. */
export function NotLinked<C>({ line: { shutOut, storeDown }, finding, children }: Props<C>) {
  const patient = useFresh("waiting", PATIENCE_MS);
  const meanwhile = patient ? finding : t(storeDown ? "link.store_down" : "link.no_answer");
  return (
    <Scene scene="night">
      <Doorstep words={shutOut ? explain(shutOut) : meanwhile} waiting={!shutOut}>
        {children}
      </Doorstep>
    </Scene>
  );
}

export function LineNotice<C>({ line }: { line: Line<unknown, C> }) {
  const trouble = line.storeDown ? "link.store_down" : !line.connected && "link.lost";
  return <Notice told={line.told} lasting={trouble ? t(trouble) : undefined} />;
}
