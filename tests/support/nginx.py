"""Real nginx with TLS, on loopback, set up by the block that docs/operators.md shows."""

import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest

from tests.support.chromium import HOST
from tests.support.repository import example

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
needs_nginx = pytest.mark.slow


@contextmanager
def proxying(folder, port, upstream_port, idle="30s"):
    assert NGINX, "The tests need nginx. scripts/test installs it."
    certificate, key = _certificate(folder)
    block = example("operators.md", "nginx")
    for shown, ours in {
        "listen 8443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8642": f"127.0.0.1:{upstream_port}",
        "/etc/ssl/school.example.crt": certificate,
        "/etc/ssl/school.example.key": key,
        "school.example": HOST,
        "proxy_read_timeout 30s": f"proxy_read_timeout {idle}",
    }.items():
        assert shown in block
        block = block.replace(shown, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; error_log stderr;"
        f"events {{}} http {{ {paths} access_log off; {block} }}"
    )
    line = [NGINX, "-p", folder, "-c", folder / "nginx.conf"]
    with subprocess.Popen(line) as process:
        try:
            while not (folder / "pid").exists():  # It is written once nginx listens.
                with suppress(subprocess.TimeoutExpired):
                    pytest.fail(f"nginx stopped with status {process.wait(0.02)}")
            yield SimpleNamespace(port=port, tls=ssl.create_default_context(cafile=certificate))
        finally:
            process.kill()


def _certificate(folder):
    certificate, key = folder / "test.crt", folder / "test.key"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = f"-subj /CN={HOST} -addext subjectAltName=DNS:{HOST},IP:127.0.0.1"
    line = [*request.split(), *names.split(), "-out", certificate, "-keyout", key]
    subprocess.run(line, check=True, capture_output=True)
    return certificate, key
