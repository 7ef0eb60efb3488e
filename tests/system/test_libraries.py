import shutil

import msgspec
import pytest

from marchlands.system.libraries import debian_package, require_libraries
from marchlands.system.packages import CannotStart

COPY = shutil.which("cp")
ANY_LIBRARY = msgspec._core.__file__


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
        ("libxcb-render-util.so.0", "libxcb-render-util0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libz.so.1", "zlib1g"),
    ],
)
def test_knows_debians_names(library, package):
    assert debian_package(library) == package


@pytest.fixture
def plugin(tmp_path):
    """A platform plugin that does not load, in a Qt folder at tmp_path."""
    path = tmp_path / "plugins" / "platforms" / "libqxcb.so"
    path.parent.mkdir(parents=True)
    path.touch()
    return path


def lacks(machine, *libraries):
    machine.command("ldd", "\n".join(f'echo "\t{name} => not found"' for name in libraries))


def test_installs_all_that_is_missing_at_once(machine, tmp_path, plugin):
    lacks(machine, "libxcb-cursor.so.0", "libglib-2.0.so.0", "libgthread-2.0.so.0", "libxcb-cursor.so.0")
    machine.command("apt-get", f'"{COPY}" "{ANY_LIBRARY}" "{plugin}"')
    require_libraries(tmp_path, "xcb")
    assert machine.calls("apt-get")[-1].endswith("--no-install-recommends libglib2.0-0 libxcb-cursor0")

    require_libraries(tmp_path, "xcb")
    assert len(machine.calls("ldd")) == 1


def test_says_so_when_installing_did_not_help(machine, tmp_path, plugin):
    lacks(machine, "libEGL.so.1")
    with pytest.raises(CannotStart, match=r"cannot be loaded.*libqxcb"):
        require_libraries(tmp_path, "xcb")


def test_names_every_library_elsewhere(machine, tmp_path, plugin):
    machine.system(ID="arch")
    lacks(machine, "libxcb-cursor.so.0", "libEGL.so.1")
    with pytest.raises(CannotStart, match=r"libEGL\.so\.1, libxcb-cursor\.so\.0"):
        require_libraries(tmp_path, "xcb")


def test_never_asks_apt_for_a_part_of_qt_itself(machine, tmp_path, plugin):
    lacks(machine, "libQt6XcbQpa.so.6")
    with pytest.raises(CannotStart, match="PySide6 is damaged"):
        require_libraries(tmp_path, "xcb")
    assert not machine.calls("apt-get")
