// Parts of the app that are fetched when they are first needed.

import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Scene } from "../../art/Scene";
import { fetchAddedWords, t } from "../../locales/words";
import { reloadIfOutdated } from "../../net/upgrade";
import { Button } from "../controls/Button";
import { Sheet } from "../pieces/Sheet";
import { useFresh } from "../timers";
import { Doorstep } from "./Doorstep";
import { fetchAddedStyles } from "./stylesheets";

const BRIEF_WAIT_MS = 400;

export type Later<P> = FunctionComponent<P> & { preload: () => Promise<boolean> };
type Waiting = { failed: boolean; onClose?: () => void };

/** What was imported, once the words and styles that it added are here too. */
async function withWordsAndStyles<T>(importing: Promise<T>): Promise<T> {
  const imported = await importing;
  await Promise.all([fetchAddedWords(), fetchAddedStyles()]);
  return imported;
}

export function later<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  Meanwhile: FunctionComponent<Waiting> = InScene,
): Later<P> {
  let Loaded: FunctionComponent<P> | undefined;

  async function preload(): Promise<boolean> {
    Loaded ??= await withWordsAndStyles(load()).catch(() => undefined);
    if (!Loaded) reloadIfOutdated();
    return Loaded !== undefined;
  }

  function Part(props: P) {
    const [arrived, setArrived] = useState<boolean>();
    useLayoutEffect(() => {
      if (!Loaded) preload().then(setArrived);
    }, []);
    return Loaded ? <Loaded {...props} /> : <Meanwhile {...props} failed={arrived === false} />;
  }

  return Object.assign(Part, { preload });
}

/** By default it reloads, because a browser does not fetch a failed module again, and an upgrade renames it. */
export function TryAgain({ onPress = () => location.reload() }) {
  return (
    <Button tone="green" icon="again" onPress={onPress}>
      {t("load.again")}
    </Button>
  );
}

function InScene({ failed }: Waiting) {
  return (
    <Doorstep words={t(failed ? "load.failed" : "load.waiting")} waiting={!failed}>
      {failed && <TryAgain />}
    </Doorstep>
  );
}

/** For a part that brings its own scene. */
export function WholePage({ failed }: Waiting) {
  return (
    <Scene>
      <InScene failed={failed} />
    </Scene>
  );
}

/** For a part that opens as a dialog. */
export function InSheet({ failed, onClose = () => {} }: Waiting) {
  const brief = useFresh("waiting", BRIEF_WAIT_MS);
  if (brief && !failed) return null;
  return (
    <Sheet title={t("app.name")} onClose={onClose}>
      <p role="alert">{t(failed ? "load.failed" : "load.waiting")}</p>
      {failed && <TryAgain />}
    </Sheet>
  );
}

/** For a part of a page or of a dialog, such as a game's settings. */
export function InPlace({ failed }: Waiting) {
  if (!failed) return <p aria-busy="true" />;
  return (
    <>
      <p role="alert">{t("load.failed")}</p>
      <TryAgain />
    </>
  );
}
