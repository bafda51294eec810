"""A TCP relay on loopback whose connections can be cut, or made to go silent."""

import contextlib
import socket
import threading
from typing import Self

_HOST = "127.0.0.1"


class _Strand:
    """One relayed connection."""

    def __init__(self, *ends: socket.socket) -> None:
        self.ends = ends
        self.silent = False
        for source, sink in (ends, ends[::-1]):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            threading.Thread(target=self._relay, args=(source, sink), daemon=True).start()

    def cut(self) -> None:
        for end in self.ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _relay(self, source: socket.socket, sink: socket.socket) -> None:
        with source:
            with contextlib.suppress(OSError):
                while data := source.recv(2**16):
                    if not self.silent:
                        sink.sendall(data)
            if not self.silent:
                self.cut()


class Cable:
    def __init__(self, port: int) -> None:
        self._listener = socket.create_server((_HOST, 0))
        self._strands: list[_Strand] = []
        self.port: int = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, args=(port,), daemon=True).start()

    def cut(self) -> None:
        for strand in self._take():
            strand.cut()

    def stall(self) -> None:
        """From now on the open connections lose all that is sent, and neither end is told."""
        for strand in self._take():
            strand.silent = True

    def _take(self) -> list[_Strand]:
        strands, self._strands = self._strands, []
        return strands

    def _accept(self, port: int) -> None:
        with contextlib.suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                try:
                    self._strands.append(_Strand(client, socket.create_connection((_HOST, port))))
                except OSError:
                    client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
