"""The bestiary that Wasteland ships with."""

from .installing import stock_bestiary

__all__ = ["stock_bestiary"]
