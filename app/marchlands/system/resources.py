"""Where the demo, the rule sets and the icons are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "resources"

# A wheel carries the resources inside the package; a checkout keeps them beside app/.
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent.parent / "resources"
