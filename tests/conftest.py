import os

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from scorekeeper.printing.pdf import html_to_pdf
from scorekeeper.rules.errors import Unavailable
from scorekeeper.storage.database import open_database
from scorekeeper.web.app import create_app
from scorekeeper.web.settings import Settings
from tests.support import postgres
from tests.support.browser import PHONE, launch, new_phone

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)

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


@pytest.fixture(scope="session")
def pango():
    try:
        html_to_pdf("")
    except Unavailable:
        pytest.skip("Pango is not installed")


@pytest.fixture
def make_app(tmp_path):
    made = []

    def make(**settings):
        settings = {"database": str(tmp_path / "games.db"), "host": "127.0.0.1"} | settings
        made.append(create_app(Settings(**settings)))
        return made[-1]

    yield make
    for app in made:
        app.extensions["scorekeeper"].close()


@pytest.fixture
def client(make_app, location):
    """A browser without scripts, on each kind of database."""
    return make_app(database=location).test_client()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def phone(browser):
    """Open pages, each on its own phone. A script error or a policy violation fails the test."""
    contexts, problems = [], []

    def open_page(size=PHONE, **options):
        contexts.append(context := new_phone(browser, size, **options))
        context.on("weberror", lambda error: problems.append(error.error))
        context.on(
            "console", lambda line: "Security Policy" in line.text and problems.append(line.text)
        )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
