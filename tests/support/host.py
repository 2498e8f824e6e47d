"""A plain file host, on loopback, that serves a folder under a sub-path as GitHub Pages does."""

import ssl
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.server import PLAIN_HOST


class _Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host:
    """`folder` is served as /whist/. With `keys`, a folder for a certificate, over https."""

    def __init__(self, folder, keys=None):
        self._server = ThreadingHTTPServer(
            ("127.0.0.1", 0), partial(_Files, directory=folder.parent)
        )
        origin = "http://localhost"
        if keys:
            certify(keys)
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(keys / "cert.pem", keys / "key.pem")
            self._server.socket = context.wrap_socket(
                self._server.socket, server_side=True, do_handshake_on_connect=False
            )
            origin = f"https://{PLAIN_HOST}"
        self.url = f"{origin}:{self._server.server_port}/{folder.name}/"

    def __enter__(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def certify(folder):
    request = (
        f"req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN={PLAIN_HOST}"
    )
    subprocess.run(["openssl", *request.split()], cwd=folder, check=True, capture_output=True)
