"""Where the random walks and the accessibility checks begin.

A module is named like its screen's. Each `at_…(tab)` in it brings a fresh tab to one state.
"""

from importlib import import_module
from pkgutil import iter_modules

STARTS = {
    module.name: {
        name: start
        for name, start in vars(import_module(f"{__name__}.{module.name}")).items()
        if name.startswith("at_")
    }
    for module in iter_modules(__path__)
}
