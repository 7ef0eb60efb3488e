"""run.py on a small checkout, with real environments and a stand-in for pip that needs no network."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

ECHO = """
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "stdin": sys.stdin.read(),
                  "prefix": sys.prefix, "command": os.environ.get("MARCHLANDS_COMMAND")}))
sys.exit(7)
"""
PIP = """
import os, pathlib, sys
site = pathlib.Path(__file__).parent
root = pathlib.Path(sys.prefix).parent
print("pip at work", sys.stdin.read())
if "install" in sys.argv:
    with (root / "installs").open("a", encoding="utf-8") as log:
        print(sys.argv[-1], file=log)
    if os.environ.get("CUT_SHORT"):
        (site / "half-1.dist-info").mkdir()
        sys.exit(1)
    (site / "library.py").touch()
    for module in ("marchlands", "pytest") if sys.argv[-1].endswith("[dev]") else ("marchlands",):
        (site / f"{module}.py").write_bytes((root / "echo.py").read_bytes())
"""
# Appended to the checkout's environment.py: the same venv command, with the stand-in where pip would go.
WITHOUT_PIP = """
def succeeds(command, real=succeeds):
    if "venv" not in command:
        return real(command)
    made = real([*command, "--without-pip"])
    root = command[-1].parent
    shutil.copy(root / "stand_in.py", Environment(root)._site() / "pip.py")
    return made

def install(packages, lack):
    pass
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path.resolve() / "Země a mapy"
    system = root / "app" / "marchlands" / "system"
    shutil.copytree(ROOT / "app" / "marchlands" / "system", system)
    shutil.copy(ROOT / "app" / "marchlands" / "__init__.py", system.parent)
    shutil.copy(ROOT / "run.py", root)
    with (system / "environment.py").open("a") as source:
        source.write(WITHOUT_PIP)
    for name, text in {"pyproject.toml": "", "echo.py": ECHO, "stand_in.py": PIP}.items():
        (root / name).write_text(text)
    return root


def command(root, *arguments):
    return [sys.executable, "-S", root / "run.py", *arguments]  # -S: nothing but the standard library


def run(root, *arguments, **variables):
    options = {"cwd": root.parent, "env": os.environ | variables, "capture_output": True, "text": True}
    return subprocess.run(command(root, *arguments), input="orders", timeout=120, **options)


def seen(root, *arguments):
    result = run(root, *arguments)
    assert result.returncode == 7, result.stderr
    return json.loads(result.stdout)


def installs(root):
    return (root / "installs").read_text(encoding="utf-8").splitlines()


def installed(root, name):
    return next((root / ".venv").rglob(name), None)


def test_first_run_installs_then_hands_everything_over(checkout):
    (checkout.parent / "marchlands.py").write_text("raise SystemExit('a stray file was imported')")
    program = seen(checkout, "do", "a b.march", "--json")
    assert program["arguments"] == ["do", "a b.march", "--json"]
    assert program["stdin"] == "orders"
    assert Path(program["folder"]) == checkout.parent
    assert Path(program["prefix"]) == checkout / ".venv"
    assert "run.py" in program["command"]
    assert installs(checkout) == [str(checkout)]


def test_installs_again_only_when_the_project_changes(checkout):
    assert "Installing" in run(checkout).stderr
    assert run(checkout).stderr == ""
    (checkout / "pyproject.toml").write_text("# changed")
    seen(checkout)
    assert len(installs(checkout)) == 2


def test_tests_run_from_the_root_with_the_tools_installed_once(checkout):
    seen(checkout)
    program = seen(checkout, "test")
    assert (program["arguments"], Path(program["folder"])) == (["-n", "2"], checkout)
    seen(checkout)
    assert seen(checkout, "test", "-k", "seat")["arguments"] == ["-k", "seat"]
    assert installs(checkout) == [str(checkout), f"{checkout}[dev]"]


def test_an_install_cut_short_is_resumed(checkout):
    result = run(checkout, CUT_SHORT="1")
    assert (result.returncode, result.stdout) == (1, "")
    assert "Run the same command again" in result.stderr
    (checkout / ".venv" / "kept").touch()
    seen(checkout)
    assert installed(checkout, "kept")
    assert not installed(checkout, "half-1.dist-info")


@pytest.mark.parametrize("lost", ["library.py", "pyvenv.cfg", "python.exe" if os.name == "nt" else "python"])
def test_a_broken_environment_is_made_again(checkout, lost):
    seen(checkout)
    installed(checkout, lost).unlink()
    seen(checkout)
    assert installed(checkout, lost)
    assert len(installs(checkout)) == 2


def test_a_moved_checkout_is_installed_again(checkout):
    seen(checkout)
    moved = checkout.rename(checkout.with_name("moved"))
    assert Path(seen(moved)["prefix"]) == moved / ".venv"
    assert installs(moved)[-1] == str(moved)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot lock a folder")
def test_two_first_runs_install_once(checkout):
    runs = [subprocess.Popen(command(checkout), stdin=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait(120) for process in runs] == [7, 7]
    assert len(installs(checkout)) == 1


def test_an_old_python_is_told_so():
    source = (ROOT / "run.py").read_text(encoding="ascii")
    assert not any(isinstance(node, ast.JoinedStr | ast.arg) for node in ast.walk(ast.parse(source, feature_version=7)))
    old = f"import sys; sys.version_info = (3, 8, 10); sys.version = '3.8.10 (default)'; exec({source!r})"
    result = subprocess.run([sys.executable, "-c", old], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Marchlands needs Python 3.11 or newer, and this is Python 3.8.10.")
