import "./words/add";
import { render } from "preact";
import { hostHere } from "../net/host";
import { askPython, startPython } from "./python";
import { Status } from "./Status";
import { WorkerSocket } from "./socket";
import { isKept, keepSite, watchVersions } from "./versions";

hostHere({ fetch: askPython, Socket: WorkerSocket });
watchVersions();
render(<Status />, document.body.appendChild(document.createElement("div")));

// On a first visit the home page has the network to itself, and then what the first game needs.
if (isKept()) startPython(keepSite);
else addEventListener("load", () => document.fonts.ready.then(() => startPython(keepSite)));

// Firefox puts the question to the user, so it waits until there is somebody at the screen.
addEventListener("click", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
