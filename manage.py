#!/usr/bin/env python
"""Django's command-line utility. `wasteland` is the same thing, installed."""

from wasteland.cli import manage

if __name__ == "__main__":
    manage()
