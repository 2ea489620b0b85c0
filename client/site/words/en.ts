export const en = {
  "site.loading": "Getting the games ready",
  "site.several": "Several devices",
  "site.needs_server":
    "To play on several devices, install the free program uv on one computer, and start a server there with this command:",
  "site.keep": "Keep it here",
  "site.offline.ready": "All the games now work here with no network.",
  "site.offline.coming": "The games are still downloading. Stay online for a moment.",
  "site.offline.never":
    "The games need a network here. To play without one, open them by https in a window that is not private.",
  "site.safari":
    "Safari clears a site after a week without a visit, and the children’s records go with it. It keeps what is on the Home Screen.",
  "site.safari.save": "If a child has played here, save the family’s file on the grown-ups’ page.",
  "site.safari.add": "Tap Share, then “Add to Home Screen”. On a Mac it is “Add to Dock”.",
  "site.safari.open":
    "Open the new icon while you are online. It starts empty, so open your file on its grown-ups’ page.",
  "site.install":
    "To open it like an app, choose “Install” or “Add to Home screen” in the browser’s menu.",
  "site.save":
    "The children’s records are on this device alone. Save the family’s file now and then, on the grown-ups’ page.",
  "site.download": "The games did not all arrive",
  "site.download.advice": "Check the Wi-Fi, then try again. Nothing is lost.",
  "site.browser": "This browser cannot run the games by itself",
  "site.browser.advice":
    "That takes Safari 16.4, or a recent Chrome, Edge or Firefox. It can still play through a server: install the free program uv on a computer, and run this there.",
  "site.fault": "The game got muddled",
  "site.fault.advice": "Every move so far is saved.",
  "site.full": "This device is full",
  "site.full.advice":
    "There is no room to save a move. Delete some photos, videos or apps, and the game will go on from where it was.",
  "site.blocked": "This browser will not save games",
  "site.blocked.advice":
    "Allow cookies and site data for this site in the browser’s settings, or leave private browsing.",
  "site.elsewhere": "This game is open in another tab",
  "site.elsewhere.advice": "It goes on in one tab at a time. Every move is saved.",
  "site.elsewhere.here": "Play here",
  "instead.home.return": "Back to the last game",
  "instead.link.connecting": "Getting it ready…",
  "instead.link.no_answer": "Still getting it ready…",
  "instead.link.store_down": "This device cannot save just now. We keep trying.",
  "instead.refusal.not_saved": "This device could not save that, so nothing changed. Try again.",
  "instead.refusal.unreachable": "The game is not running. Reload the page.",
};

type English = typeof en;

declare module "../../locales/messages" {
  interface Messages extends English {}
}
