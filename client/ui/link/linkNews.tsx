// What a screen says about its link.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Scene } from "../../art/Scene";
import { explain, t } from "../../locales/words";
import { ask } from "../../net/api";
import { Doorstep } from "../loading/Doorstep";
import { Notice } from "../pieces/Notice";
import { useFresh } from "../timers";
import type { Linked } from "./useLink";

const PATIENCE_MS = 4000;
const PROBE_MS = 3000;

interface Props<C> {
  link: Linked<unknown, C>;
  /** What to say while there is no reason to worry. */
  finding: string;
  children?: ComponentChildren;
}

/** If the server answers plain requests while the socket is silent, the Wi-Fi is not to blame. */
function useAnswersByHttp(wondering: boolean): boolean {
  const [answers, setAnswers] = useState(false);
  useEffect(() => {
    if (!wondering) return;
    const probe = () => ask<string>("build").then(({ trouble }) => setAnswers(!trouble));
    const probing = setInterval(probe, PROBE_MS);
    return () => clearInterval(probing);
  }, [wondering]);
  return wondering && answers;
}

/** The whole screen, before the first view or once it is shut out. */
export function NotLinked<C>({ link: { shutOut, storeDown }, finding, children }: Props<C>) {
  const patient = useFresh("waiting", PATIENCE_MS);
  const blocked = useAnswersByHttp(!shutOut && !storeDown) && !patient;
  const cause = storeDown ? "link.store_down" : blocked ? "link.blocked" : "link.no_answer";
  return (
    <Scene>
      <Doorstep
        words={shutOut ? explain(shutOut) : patient ? finding : t(cause)}
        advice={blocked ? t("link.blocked.advice") : undefined}
        waiting={!shutOut}
      >
        {children}
      </Doorstep>
    </Scene>
  );
}

export function LinkNotice<C>({ link }: { link: Linked<unknown, C> }) {
  const trouble = link.storeDown ? "link.store_down" : !link.connected && "link.lost";
  return <Notice told={link.told} lasting={trouble ? t(trouble) : undefined} />;
}
