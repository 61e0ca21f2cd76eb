from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str
    aside: str = ""
    """`quote`, `reply` (a quote that names its author) or `signature`."""

    @property
    def place(self) -> str:
        return f"line {self.number}"
