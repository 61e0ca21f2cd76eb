class Refused(ValueError):  # noqa: N818 - reads as a sentence in `except Refused`
    """The rules say no. `field` names the input at fault, so a form can show it there."""

    def __init__(self, why: str, field: str = "") -> None:
        super().__init__(why)
        self.field = field


def require_between(value: float, low: float, high: float, what: str, field: str = "") -> None:
    if not low <= value <= high:
        raise Refused(f"{what} must be from {low:,} to {high:,}, not {value:,}.", field)
