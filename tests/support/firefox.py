"""An ordinary Firefox, such as Debian's, driven over WebDriver BiDi."""

import os
import shutil

from tests.support.chromium import HOST


def installed_firefox():
    found = filter(None, map(shutil.which, ("firefox-esr", "firefox")))
    return os.environ.get("NUMBERPLAY_FIREFOX") or next(found, None)


def launch(playwright):
    preferences = {
        "network.dns.localDomains": HOST,
        "network.dns.forceResolve": "127.0.0.1",
        "network.proxy.type": 0,
        "ui.prefersReducedMotion": 1,
        # It draws in software here, so a quarter of the pixels saves a quarter of its time.
        "layout.css.devPixelsPerPx": "0.5",
        "dom.ipc.processPrelaunch.enabled": False,
    }
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=installed_firefox(), firefox_user_prefs=preferences
    )
