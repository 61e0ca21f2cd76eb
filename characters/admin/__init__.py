"""The shared bestiary. Its editors see nothing of anyone's campaign."""

from . import gear, stat_blocks

__all__ = ["gear", "stat_blocks"]
