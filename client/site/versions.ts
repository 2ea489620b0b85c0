// Keeping the site on this device, and moving on to a new version of it between games.
import { change } from "./state";

/** Plain http has none. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export const isKept = () => Boolean(workers?.controller);

const isAtHome = () => !location.search && !document.querySelector("[role=dialog]");

/** Also fetches a new version if there is one, or the rest of a download that was cut. */
export async function keepSite(): Promise<void> {
  const kept = await workers?.register("service-worker.js").catch(() => undefined);
  await kept?.update().catch(() => {});
}

async function moveOnIfAtHome(): Promise<void> {
  const kept = await workers?.getRegistration().catch(() => undefined);
  if (isAtHome()) kept?.waiting?.postMessage("take over");
}

export function watchVersions(): void {
  let wasKept = isKept();
  workers?.ready.then(() => change({ worksOffline: true }));
  workers?.addEventListener("controllerchange", () => {
    if (wasKept) location.reload();
    wasKept = true;
  });
  moveOnIfAtHome();
  addEventListener("online", keepSite);
  // An app on a home screen may not be loaded afresh for weeks.
  document.addEventListener("visibilitychange", () => {
    moveOnIfAtHome();
    if (!document.hidden) keepSite();
  });
}
