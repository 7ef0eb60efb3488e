import importlib.util
import sys

import pytest

from marchlands.system.environment import Environment
from marchlands.system.packages import CannotStart


def test_debians_missing_venv_is_treated_as_a_missing_library(machine, tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").touch()
    machine.user(1000)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(CannotStart, match=rf"apt-get install python3\.{sys.version_info.minor}-venv"):
        Environment(tmp_path).prepare(dev=False)
    assert not (tmp_path / ".venv").exists()
