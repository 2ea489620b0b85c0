# Shared by the other scripts: goes to the checkout and readies a Python environment in .venv.
cd "$(dirname "$0")/.."

find_python() {
  for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then return; fi
  done
  echo "numberplay needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
  exit 1
}

# when_changed NAME "FILES AND FOLDERS" COMMAND...
# Runs the command unless it has already succeeded on these files, so a second start is offline.
when_changed() {
  stamp=".venv/$1.stamp"
  sum=$(pwd; find $2 -name node_modules -prune -o -type f -exec cksum {} + | sort | cksum)
  shift 2
  if [ "$(cat "$stamp" 2>/dev/null)" != "$sum" ]; then
    "$@"
    echo "$sum" >"$stamp"
  fi
}

pip_install() {
  echo "Setting up: pip install $*" >&2
  python -m pip install --quiet --disable-pip-version-check "$@" >&2
}

APP="pyproject.toml hatch_build.py client"

install_app() {
  when_changed app "$APP" pip_install --editable .
}

# As install_app, but a change to the client is built in a second, with the packages kept for it.
install_for_development() {
  npm_install client
  when_changed package "pyproject.toml hatch_build.py" pip_install --no-build-isolation --editable .
  when_changed app "$APP" npm --prefix client run --silent build >&2
}

install_tools() {
  when_changed tools requirements-dev.txt pip_install --requirement requirements-dev.txt
}

npm_install() {
  when_changed "npm-$(basename "$1")" "$1/package.json $1/package-lock.json" \
    npm --prefix "$1" ci --ignore-scripts --no-audit --no-fund >&2
}

# Pyodide, and the Python packages that run on it, at the versions that the server is tested with.
install_site_packages() {
  npm_install static-site
  when_changed site-packages "requirements-dev.txt static-site/package.json" fetch_site_packages
}

fetch_site_packages() {
  rm -rf static-site/packages
  set -- --target static-site/packages --constraint requirements-dev.txt --no-deps --no-compile
  pip_install "$@" --only-binary :all: --python-version 3.14 \
    --platform pyemscripten_2026_0_wasm32 msgspec chardet
  pip_install "$@" rapidfuzz
}

# found MODULE FUNCTION: whether the tests can find a program that they need.
found() {
  python -c "from tests.support.$1 import $2 as found; exit(not found())"
}

apt_install() {
  [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || return
  [ "${apt_updated:-}" ] || apt-get update -qq >&2 || return
  apt_updated=yes
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

missing() {
  echo "The tests need $1, and cannot install it on this system. Install it and try again." >&2
  exit 1
}

install_chromium() {
  # The headless shell is worth having beside a whole Chromium, as it is twice as quick.
  command -v chromium-headless-shell >/dev/null || apt_install chromium-headless-shell ||
    found chromium installed_chromium ||
    when_changed browser requirements-dev.txt python -m playwright install --with-deps chromium >&2
}

# It needs no Python, so it can run while pip does.
install_debian_programs() {
  for package in chromium-headless-shell firefox-esr webkit2gtk-driver xvfb postgresql nginx-light \
    openssl poppler-utils systemd; do
    dpkg --status $package >/dev/null 2>&1 || apt_install $package || true
  done
}

# Where there is no WebKitGTK, Xvfb or systemd, their tests are skipped.
require_test_programs() {
  install_chromium
  found firefox installed_firefox || missing Firefox
  found postgres programs || missing PostgreSQL
  PATH="$PATH:/usr/sbin" command -v nginx >/dev/null || missing nginx
  command -v openssl >/dev/null || missing OpenSSL
  command -v pdftoppm >/dev/null || missing Poppler
}

if [ ! -x .venv/bin/python ] || [ ! -e .venv/bin/pip ]; then
  find_python
  "$python" -m venv --clear .venv
fi
PATH="$PWD/.venv/bin:$PATH"
