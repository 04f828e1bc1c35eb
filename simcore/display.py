"""Results that show themselves in Jupyter as `sim` shows them in a terminal."""

import importlib


class Displayable:
    __slots__ = ()

    def _repr_html_(self) -> str:
        # By name, since reporting stands above every result, and is slow to load.
        html: str = importlib.import_module("simcore.reporting.notebook").result_html(self)
        return html
