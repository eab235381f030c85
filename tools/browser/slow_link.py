"""A relay on loopback that delays every byte, to stand in for a kernel that is far away."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class SlowLink(ThreadingTCPServer):
    """Passes connections on to a local port. `round_trip`, in seconds, may change at any time."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target_port = target_port
        self.port = self.server_address[1]
        self.round_trip = 0.0


@contextmanager
def slow_link(target_port: int) -> Iterator[SlowLink]:
    with SlowLink(target_port) as link:
        Thread(target=link.serve_forever, daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()


class _Relay(BaseRequestHandler):
    server: SlowLink

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.target_port)) as target:
            replies = Thread(target=self._carry, args=(target, self.request), daemon=True)
            replies.start()
            self._carry(self.request, target)
            replies.join()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        # Reading goes on while earlier bytes wait, so delays overlap as they do on a real line.
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        in_flight: SimpleQueue[tuple[float, bytes] | None] = SimpleQueue()
        delivery = Thread(target=_deliver, args=(in_flight, sink), daemon=True)
        delivery.start()
        with suppress(OSError):
            while data := source.recv(1 << 16):
                in_flight.put((time.monotonic() + self.server.round_trip / 2, data))
        in_flight.put(None)
        delivery.join()


def _deliver(in_flight: SimpleQueue[tuple[float, bytes] | None], sink: socket.socket) -> None:
    with suppress(OSError):
        while parcel := in_flight.get():
            due, data = parcel
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
