"""A digest of all the source that a module's compiled code can depend on."""

import hashlib
import re
import sys
from functools import cache
from pathlib import Path

# Only imports at the left margin, as no other gives a kernel a name. Parsing the files would slow every start.
_IMPORT = re.compile(r"^(?:from (\S+) )?import (\([^)]*\)|.*)", re.MULTILINE)


def source_stamp(module: str) -> str:
    """Changes with the module, and with whatever it imports from its own package, directly or not.

    numba copies constants and called functions into a kernel, and itself watches only the kernel's own file.
    """
    package = module.partition(".")[0]
    reached, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if name not in reached and name in sys.modules and name.partition(".")[0] == package:
            reached.add(name)
            waiting += _imports(name)
    return hashlib.sha256("\0".join(_source(name) for name in sorted(reached)).encode()).hexdigest()


@cache
def _source(module: str) -> str:
    path = sys.modules[module].__file__
    return Path(path).read_text(encoding="utf-8") if path else ""


@cache
def _imports(module: str) -> list[str]:
    """Every name that may be an imported module."""
    found = []
    for origin, listed in _IMPORT.findall(_source(module)):
        names = re.findall(r"[\w.]+", listed)
        if origin:
            found += [origin, *(f"{origin}.{name}" for name in names)]
        else:
            found += names
    return found
