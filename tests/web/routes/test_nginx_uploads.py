"""The manual's nginx block keeps class lists off the proxy's disk."""

import httpx
import pytest

from tests.classroom.school import NAMES
from tests.support.nginx import needs_nginx, proxying
from tests.support.server import free_port


@needs_nginx
@pytest.mark.parametrize("chunked", [False, True])
def test_an_upload_stays_in_memory(server, tmp_path, chunked):
    names = "".join(f"{name},{'x' * 2000}\n" for name in ["Name", *NAMES]).encode()
    with proxying(tmp_path, free_port(), server.port) as nginx:
        (tmp_path / "client_body").rmdir()  # With nowhere to spool it, nginx would answer 500.
        url = f"https://127.0.0.1:{nginx.port}/maths/api/rosters/read"
        body = iter([names]) if chunked else names
        answer = httpx.post(url, content=body, verify=nginx.tls, trust_env=False)
    assert (answer.status_code, "Bruno" in answer.text) == (200, True)
