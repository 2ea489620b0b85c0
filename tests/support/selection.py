"""A pytest plugin for the tests that do not run: the slow ones in a quick run, and the skipped."""

import os

import pytest


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out by `scripts/test --quick`")
    config.option.reportchars += "s"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs a browser or PostgreSQL is slow without saying so."""
    for item in items:
        choices = item.callspec.params.values() if hasattr(item, "callspec") else ()
        needs = {*item.fixturenames, *(each for each in choices if isinstance(each, str))}
        if needs & {"browser", "postgres"}:
            item.add_marker("slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unskipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unskipped_in_ci((yield))


def _unskipped_in_ci(report):
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"CI must run every test. {reason}"
    return report
