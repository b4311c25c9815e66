"""A network between the browser and our server, which can be slow or cut."""

import socket
import threading
import time
from contextlib import suppress

from tests.rig.server import LOOPBACK


class Relay:
    def __init__(self, server):
        self.delay = 0.0
        self._target = (LOOPBACK, server.port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._open = []
        self._is_cut = False
        self.url = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}"

    def cut(self):
        self._is_cut = True
        while self._open:
            _hang_up(self._open.pop())

    def mend(self):
        self._is_cut = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._is_cut:
                    _hang_up(near)
                    continue
                far = socket.create_connection(self._target)
                self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                time.sleep(self.delay)
                sink.sendall(data)
        _hang_up(sink)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
