"""The scripts' own tests, which `node --test tests/js` also runs."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_node(node, file):
    done = subprocess.run([node, "--test", file], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
