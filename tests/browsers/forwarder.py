"""The only way between the two ends of a direct link, so that a test can really drop packets."""

import select
import socket
import threading
import time

from msgspec.structs import replace

from standoff.library.sharing.links import INVITATION, REPLY, to_link
from standoff.library.sharing.pairing import read_code

LOOPBACK = "127.0.0.1"
OTHER = {INVITATION: REPLY, REPLY: INVITATION}


class Forwarder:
    """Each end is known by the mark of its code, and a UDP socket here stands in for it."""

    def __init__(self, host=LOOPBACK):
        self.host, self.cut_at, self.dropped = host, None, 0
        self._real, self._running = {}, True
        self._stand_ins = {it: socket.socket(type=socket.SOCK_DGRAM) for it in OTHER}
        for it in self._stand_ins.values():
            it.bind((host, 0))
        self._thread = threading.Thread(target=self._forward, daemon=True)
        self._thread.start()

    def reroute(self, text, mark):
        """The same code, with the stand-in as its only address."""
        code = read_code(text, mark)
        port = next(it.split()[1] for it in code.end.addresses if it.startswith(f"{self.host} "))
        self._real[mark] = self.host, int(port)
        address = f"{self.host} {self._stand_ins[mark].getsockname()[1]}"
        end = replace(code.end, addresses=(address,))
        return to_link(text.partition("#")[0], mark, replace(code, end=end))

    def cut(self):
        self.cut_at = time.monotonic()

    def mend(self):
        self.cut_at = None

    def _forward(self):
        marks = {it: mark for mark, it in self._stand_ins.items()}
        while self._running:
            for ready in select.select(list(marks), [], [], 0.1)[0]:
                packet, sender = ready.recvfrom(65536)
                to = marks[ready]
                if self.cut_at:
                    self.dropped += 1
                elif sender == self._real.get(OTHER[to]):
                    self._stand_ins[OTHER[to]].sendto(packet, self._real[to])

    def close(self):
        self._running = False
        self._thread.join()
        for it in self._stand_ins.values():
            it.close()
