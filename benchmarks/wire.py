"""A bare HTTP client, so that the measuring takes little of the machine."""

import re
import socket


class Wire:
    """One connection, opened again when the server closes it, as waitress does after a 304."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._socket: socket.socket | None = None

    def send(self, method: str, path: str, header: str, body: bytes = b"") -> tuple[int, str]:
        """Return the status and the ETag."""
        link = self._socket or socket.create_connection(("127.0.0.1", self._port), timeout=30)
        self._socket = None
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n"
        link.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        data = b""
        while b"\r\n\r\n" not in data:
            data += _receive(link)
        answer, _, rest = data.partition(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", answer)
        while length and len(rest) < int(length[1]):
            rest += _receive(link)
        while b"chunked" in answer and not rest.endswith(b"0\r\n\r\n"):
            rest += _receive(link)
        if b"Connection: close" in answer:
            link.close()
        else:
            self._socket = link
        etag = re.search(rb'(?i)ETag: (".*?")', answer)
        return int(answer[9:12]), etag[1].decode() if etag else ""


def _receive(link: socket.socket) -> bytes:
    if not (data := link.recv(65536)):
        raise ConnectionResetError
    return data
