"""The stock ssh client in plain mode."""

import os
import select
import subprocess
import time


class PlainClient:
    def __init__(self, line):
        self.process = subprocess.Popen(
            line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0
        )
        self.received = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.__exit__(None, None, None)

    @property
    def text(self):
        return self.received.decode(errors="ignore")

    def send(self, lines):
        self.process.stdin.write(lines.encode())

    def read(self, timeout):
        if select.select([self.process.stdout], [], [], timeout)[0]:
            self.received += os.read(self.process.stdout.fileno(), 65536)

    def wait_for(self, words):
        wait([self], lambda: words in self.text)


def wait(clients, done):
    """Keep reading from all of them, plain or full screen, and return what `done` finds."""
    end = time.monotonic() + 30
    while not (found := done()):
        assert time.monotonic() < end, "\n".join(client.text for client in clients)
        for client in clients:
            client.read(0.01)
    return found
