import os

import pytest
from hypothesis import settings

from scorekeeper.storage.database import open_database
from tests.support import postgres

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# CI installs everything, so there a test that would be skipped has failed.
NO_SKIPS = bool(os.environ.get("TESTS_MAY_NOT_SKIP"))
for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
    del os.environ[name]
os.environ["LANGUAGE"] = "en"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if NO_SKIPS and report.skipped:
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def cluster():
    if not postgres.binaries():
        pytest.skip("PostgreSQL is not installed")
    started = postgres.Cluster()
    yield started
    started.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "data" / "games.db")
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def database(location):
    opened = open_database(location)
    yield opened
    opened.close()
