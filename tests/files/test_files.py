import errno
import os
import stat

import pytest

from divination.files.atomic import write_atomically
from divination.files.paths import user_folder

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and pipes")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "page.md"


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_file_is_replaced_only_when_asked(path):
    write_atomically(path, "дама\n", replace=False)
    with pytest.raises(FileExistsError):
        write_atomically(path, "other", replace=False)
    assert path.read_bytes() == "дама\n".encode()
    write_atomically(path, "other", replace=True)
    assert path.read_text() == "other"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_that_appears_during_the_write_is_kept(path, monkeypatch, hard_links):
    if not hard_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("theirs"))
    with pytest.raises(FileExistsError):
        write_atomically(path, "ours", replace=False)
    assert path.read_text() == "theirs"
    assert list(path.parent.iterdir()) == [path]


def test_a_file_system_without_hard_links_will_do(path, monkeypatch):
    monkeypatch.setattr(os, "link", failing(errno.EPERM))
    write_atomically(path, "ours", replace=False)
    assert path.read_text() == "ours"


def test_a_full_disk_leaves_the_old_file_and_no_draft(path, monkeypatch):
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, "new", replace=True)
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_replaced_file_keeps_its_permissions_and_its_symbolic_link(path):
    path.write_text("old")
    path.chmod(0o600)
    link = path.with_name("link.md")
    link.symlink_to(path)
    write_atomically(link, "new", replace=True)
    assert link.is_symlink()
    assert path.read_text() == "new"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix
@pytest.mark.parametrize("replace", [True, False])
def test_a_pipe_is_written_to_and_not_replaced(path, replace):
    os.mkfifo(path)
    reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(path, "through", replace=replace)
    assert os.read(reader, 100) == b"through"
    os.close(reader)
    assert path.is_fifo()


@posix
def test_a_device_is_written_to_and_not_replaced(path):
    ours, terminal = os.openpty()
    path.symlink_to(os.ttyname(terminal))
    write_atomically(path, "through", replace=False)
    assert os.read(ours, 100) == b"through"
    os.close(ours)
    os.close(terminal)


@pytest.mark.parametrize("code", [errno.ENOTSUP, errno.EINVAL, errno.ENOSYS])
def test_a_mount_without_modes_or_sync_will_do(path, monkeypatch, code):
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", failing(code))
    monkeypatch.setattr(type(path), "chmod", failing(code))
    write_atomically(path, b"\x89PNG", replace=True)
    assert path.read_bytes() == b"\x89PNG"


@posix
@pytest.mark.parametrize(("kind", "file"), [("data", "journal.db"), ("config", "spreads.yaml")])
def test_on_macos_files_are_found_wherever_platformdirs_put_them(tmp_path, monkeypatch, kind, file):
    monkeypatch.delenv("DIVINATION_HOME")
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / "xdg"))
    library, xdg = tmp_path / "Library/Application Support/divination", tmp_path / "xdg/divination"
    for folder in (library, xdg):
        folder.mkdir(parents=True)
    assert user_folder(kind) == xdg
    for folder in (library, xdg):
        (folder / file).touch()
        assert user_folder(kind) == folder
    monkeypatch.delenv(f"XDG_{kind.upper()}_HOME")
    assert user_folder(kind) == library
