import shutil

import pytest


@pytest.fixture
def node():
    return shutil.which("node") or pytest.skip("Node.js is not installed")
