"""The container's command, settings and health check, behind the Caddyfile, on loopback."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection

import pytest
import yaml

from scorekeeper import Game
from tests.support.games import NAMES, ROOT
from tests.support.ports import free_port
from tests.support.server import Server, wait_for

DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
ON_LOOPBACK = """
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
"""


def test_the_image_is_built_from_files_that_are_there_and_not_ignored():
    copied = [
        name for line in re.findall("^COPY (.*)", DOCKERFILE, re.M) for name in line.split()[:-1]
    ]
    kept = re.findall("^!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.M)
    assert (copied, all((ROOT / name).exists() for name in copied)) == (kept, True)


@contextmanager
def caddy(folder, domain, upstream):
    text = (DEPLOY / "Caddyfile").read_text().replace("admin off", ON_LOOPBACK)
    (folder / "Caddyfile").write_text(text.replace("app:8000", f"127.0.0.1:{upstream}"))
    environment = {"DOMAIN": domain, "HOME": str(folder), "PATH": os.environ["PATH"]}
    with (
        (folder / "log").open("wb") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stderr=log) as process,
    ):
        try:
            yield folder / ".local/share/caddy/pki/authorities/local/root.crt"
        finally:
            process.terminate()


@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")
def test_a_game_is_served_over_https_and_no_key_is_logged(tmp_path):
    domain = f"localhost:{free_port()}"
    settings = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]["app"][
        "environment"
    ]
    settings = {name: re.sub(r"\$\{DOMAIN.*\}", domain, text) for name, text in settings.items()}
    health = json.loads(re.search("^HEALTHCHECK CMD (.*)", DOCKERFILE, re.M)[1])

    def get(path):
        trust = ssl.create_default_context(cafile=root)
        with closing(HTTPSConnection(domain, context=trust, timeout=20)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    def is_up():
        with suppress(OSError):
            return get("/healthz")[0] == 200

    def is_healthy():
        check = [part.replace(":8000", f":{server.port}") for part in health[1:]]
        return not subprocess.run([sys.executable, *check], env={}, capture_output=True).returncode

    with (
        Server(tmp_path / "games.db", env=os.environ | settings) as server,
        caddy(tmp_path, domain, server.port) as root,
    ):
        wait_for(is_up)
        made = server.create(Game(NAMES[:3]))
        assert (
            f"https://{domain}/games/{made['watch_key']}" in get(f"/games/{made['key']}/share")[1]
        )
        assert is_healthy()
        server.kill()
        assert (get(f"/api/games/{made['key']}")[0], is_healthy()) == (502, False)
    assert made["key"] not in (tmp_path / "log").read_text()
