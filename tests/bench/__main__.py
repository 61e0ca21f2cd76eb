"""`make bench`, or `make bench ONLY="clicks forecast"`. Each figure has its baseline beside it."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

BENCHES = ("clicks", "phones", "streams", "forecast", "readers", "posts", "load")

if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in sys.argv[1:] or BENCHES:
        bench = import_module(f"tests.bench.{name}")
        print(f"\n{bench.__doc__.splitlines()[0]}")
        with tempfile.TemporaryDirectory() as folder:
            for what, figure in bench.run(Path(folder)):
                print(f"  {what:<58}{figure}", flush=True)
