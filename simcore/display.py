"""Results that show themselves in Jupyter and in `print` as `sim` shows them in a terminal."""

import importlib
from typing import Any

# Loaded by name, since reporting stands above every result, and is slow to load.
_RENDERER = "simcore.report.html"


class Displayable:
    __slots__ = ()

    def __str__(self) -> str:
        text: str = importlib.import_module(_RENDERER).result_text(self)
        return text

    def _repr_html_(self) -> str:
        html: str = importlib.import_module(_RENDERER).result_html(self)
        return html

    def _repr_mimebundle_(self, **_wanted: Any) -> dict[str, str]:
        return {"text/plain": str(self)}
