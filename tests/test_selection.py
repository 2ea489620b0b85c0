"""A test that does not run is never passed over in silence."""

import os
import sys

import pytest

from tests.support.command import run
from tests.support.repository import ROOT

SKIPS = {
    "by a mark": "@pytest.mark.skip(reason='No kettle')\ndef test_tea(): pass",
    "midway": "def test_tea(): pytest.skip('No kettle')",
    "a whole file": "pytest.skip('No kettle', allow_module_level=True)",
}
OF_EVERY_SPEED = """
@pytest.fixture
def postgres(): pass
@pytest.fixture
def browser(): pass
@pytest.fixture(params=["sqlite", "postgres"])
def store(): pass
@pytest.mark.slow
def test_marked(): pass
def test_page(browser): pass
def test_nodes(postgres): pass
def test_store(store): pass
"""


@pytest.fixture
def pytest_on(tmp_path):
    def pytest_on(source, *arguments, ci=""):
        (tmp_path / "test_it.py").write_text(f"import pytest\n{source}")
        (tmp_path / "test_other.py").write_text("def test_plain(): pass")
        env = {"CI": ci, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-p", "tests.support.selection"]
        return run(*arguments, command=command, cwd=tmp_path, env=os.environ | env)

    return pytest_on


@pytest.mark.parametrize("skip", SKIPS)
def test_a_skip_is_a_failure_in_ci(pytest_on, skip):
    result = pytest_on(SKIPS[skip], ci="true")
    assert result.returncode != 0
    assert "CI must run every test. Skipped: No kettle" in result.stdout


def test_elsewhere_a_skip_is_printed_with_its_reason(pytest_on):
    result = pytest_on(SKIPS["midway"])
    assert result.returncode == 0
    assert "SKIPPED [1] test_it.py:2: No kettle" in result.stdout


def test_a_quick_run_needs_no_browser_and_no_outside_server(pytest_on):
    printed = pytest_on(OF_EVERY_SPEED, "-m", "not slow", "--collect-only", "-q").stdout
    chosen = [line.partition("::")[2] for line in printed.splitlines() if "::" in line]
    assert chosen == ["test_store[sqlite]", "test_plain"]
