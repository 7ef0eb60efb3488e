import pytest

from marchlands.system.packages import CannotStart, install

PACKAGES = ["libegl1", "libglib2.0-0"]
LACK = "libEGL.so.1 is missing."


def test_root_installs_unasked_and_keeps_stdout_clean(machine, capfd):
    install(PACKAGES, LACK)
    update, installing = machine.calls("apt-get")
    assert update.endswith(" update")
    assert installing.endswith(" install -y --no-install-recommends libegl1 libglib2.0-0")
    assert not machine.calls("sudo")
    assert capfd.readouterr() == ("", f"{LACK}\nunpacking\nunpacking\n")


@pytest.mark.parametrize("typed", ["y\n", "\n", " YES \n"])
def test_a_user_is_asked_and_installs_through_sudo(machine, typed):
    machine.user(1000)
    screen = machine.terminal(typed)
    install(PACKAGES, LACK)
    assert "Install libegl1, libglib2.0-0" in screen.getvalue()
    assert len(machine.calls("sudo")) == len(machine.calls("apt-get")) == 2


@pytest.mark.parametrize("typed", ["n\n", "what?\n", ""])
def test_nothing_is_installed_without_a_yes(machine, typed):
    machine.user(1000)
    machine.terminal(typed)
    with pytest.raises(CannotStart, match="sudo apt-get install libegl1"):
        install(PACKAGES, LACK)
    assert not machine.calls("apt-get")


def test_without_a_terminal_the_command_is_shown(machine):
    machine.user(1000)
    with pytest.raises(CannotStart, match=r"(?s)libEGL.*sudo apt-get install libegl1 libglib2\.0-0"):
        install(PACKAGES, LACK)
    assert not machine.calls("sudo")


def test_without_sudo_the_command_is_for_root(machine):
    machine.user(1000)
    machine.terminal("y\n")
    (machine.folder / "sudo").unlink()
    with pytest.raises(CannotStart, match="as root") as caught:
        install(PACKAGES, LACK)
    assert "sudo" not in str(caught.value)


def test_other_systems_are_told_the_library(machine):
    machine.system(ID="fedora")
    with pytest.raises(CannotStart, match=r"libEGL\.so\.1") as caught:
        install(PACKAGES, LACK)
    assert "apt" not in str(caught.value)
    assert not machine.calls("apt-get")


def test_ubuntu_and_its_relatives_get_their_t64_names(machine):
    machine.system(ID="linuxmint", ID_LIKE="ubuntu")
    machine.command("apt-cache", "echo libegl1; echo libglib2.0-0t64")
    install(PACKAGES, LACK)
    assert machine.calls("apt-get")[-1].endswith(" libegl1 libglib2.0-0t64")


def test_a_failed_update_does_not_stop_the_install(machine):
    machine.command("apt-get", 'case "$*" in *update) exit 100;; esac')
    install(PACKAGES, LACK)
    assert " install " in machine.calls("apt-get")[-1]


def test_a_failed_install_is_reported(machine):
    machine.command("apt-get", "exit 100")
    with pytest.raises(CannotStart, match="apt-get failed"):
        install(PACKAGES, LACK)
