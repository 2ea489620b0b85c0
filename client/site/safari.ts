export const isOnHomeScreen = () => matchMedia("(display-mode: standalone)").matches;

/** Every browser on an iPad is Safari inside, and clears a site after a week without a visit. */
export const isInSafariTab = () => navigator.vendor.startsWith("Apple") && !isOnHomeScreen();
