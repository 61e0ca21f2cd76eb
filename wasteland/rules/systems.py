from .percentile.system import Percentile
from .system import System
from .warden.system import Warden

SYSTEMS: dict[str, System] = {system.slug: system for system in (Warden(), Percentile())}
