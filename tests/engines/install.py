"""Installs WebKit, Firefox and their drivers, where they are missing."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.chromium import apt_install, is_root_on_debian

PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox": "firefox-esr",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
GECKO = Path(sys.prefix, "gecko")


def geckodriver():
    """Debian has none. Given None, Selenium fetches one from Mozilla."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKO / "bin")


if __name__ == "__main__":
    if missing := [package for program, package in PACKAGES.items() if not shutil.which(program)]:
        if not is_root_on_debian():
            sys.exit(f"Install these, as Debian names them, and run this again: {' '.join(missing)}")
        apt_install(*missing)
    if not geckodriver() and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"], check=True)
