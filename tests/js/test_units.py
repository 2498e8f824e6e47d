"""The scripts' own tests, which `node --test tests/js` also runs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_node(node, file):
    done = subprocess.run(
        [node, "--test", file],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHON": sys.executable},
    )
    assert done.returncode == 0, done.stdout
