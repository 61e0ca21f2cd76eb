"""A real `wasteland serve` in a process of its own. No Django is imported here."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

WASTELAND = Path(sys.executable).with_name("wasteland")
EXAMPLES = Path(__file__).with_name("examples")


class Server:
    """`with Server(folder, "--demo") as server:` gives `server.links` and `server.base`."""

    def __init__(self, data, *arguments, env=None, port=0):
        self.data = Path(data)
        self.arguments = [str(argument) for argument in arguments]
        self.port = port
        self.process = None
        self.links = []
        self.base = ""
        # The developer's own settings must not lead a test to their real database.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("WASTELAND_", "DJANGO_", "DATABASE_URL"))
        }
        self.env = inherited | {"WASTELAND_DATA_DIR": str(self.data)} | (env or {})

    @property
    def command(self):
        return [str(WASTELAND), "serve", *self.arguments, "--port", str(self.port)]

    @property
    def output(self):
        """All that this run has printed, errors included."""
        return self._log.read_text(encoding="utf-8")

    def start(self, timeout=60):
        self.data.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix="serve-", suffix=".log", dir=self.data.parent)
        self._log = Path(name)
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=handle,
            stderr=handle,
            # A test run started in the background ignores Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(handle)
        deadline = time.monotonic() + timeout
        # The port is taken before anything is printed, so a request may follow at once.
        while "Ctrl-C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop(signal.SIGKILL)
                raise RuntimeError(f"wasteland serve did not start:\n{self.output}")
            time.sleep(0.02)
        self.links = re.findall(r"https?://\S+", self.output)
        address = urlsplit(self.links[0])
        self.base = f"{address.scheme}://{address.netloc}"
        self.port = address.port or self.port
        return self

    def stop(self, how=signal.SIGINT, timeout=10):
        """Ctrl-C, unless another signal is given. Gives the exit status."""
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            return self.process.wait(timeout)
        finally:
            self.process.kill()

    def restart(self, *arguments, how=signal.SIGINT):
        """Start again on the same port and data, with other arguments if any are given."""
        self.stop(how)
        self.arguments = [str(argument) for argument in arguments] or self.arguments
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop(signal.SIGKILL)
