"""Writing a file damages nothing, opens it to nobody new, and leaves no parts."""

import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from kernelpack._core import paths
from kernelpack._core.paths import replacing, write_atomically

TERMINATED_WHILE_WRITING = """
import pathlib, runpy, signal, sys
signal.signal(int(sys.argv[3]), getattr(signal, sys.argv[4]))
paths = runpy.run_path(sys.argv[1])
with paths["replacing"](pathlib.Path(sys.argv[2])) as file:
    file.write(b"part")
    signal.raise_signal(int(sys.argv[3]))
"""


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def old(tmp_path):
    umask = os.umask(0o022)
    (tmp_path / "old").write_bytes(b"old")
    yield tmp_path / "old"
    os.umask(umask)


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666, 0o444, 0o755], ids=oct)
def test_a_file_keeps_its_mode(old, mode):
    old.chmod(mode)
    with replacing(old) as file:
        assert stat.S_IMODE(os.fstat(file.fileno()).st_mode) == mode
        file.write(b"new")
    assert (old.read_bytes(), mode_of(old)) == (b"new", mode)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file away")
def test_a_file_keeps_its_owner(old):
    os.chown(old, 1234, 5678)
    write_atomically(old, b"new")
    assert (old.stat().st_uid, old.stat().st_gid) == (1234, 5678)


@pytest.mark.parametrize("source_mode, mode", [(0o600, 0o600), (0o440, 0o640), (0o777, 0o644)], ids=oct)
def test_a_new_file_is_as_private_as_its_source(old, source_mode, mode):
    old.chmod(source_mode)
    write_atomically(old.with_name("new"), b"new", sources=[old])
    assert mode_of(old.with_name("new")) == mode


def test_an_error_leaves_the_old_file_and_names_it(old):
    with pytest.raises(OSError, match=f"No space.*{old}"), replacing(old) as file:
        file.write(b"part")
        raise OSError(28, os.strerror(28))
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


def signalled_while_writing(path, number, handler):
    arguments = [TERMINATED_WHILE_WRITING, paths.__file__, path, str(int(number)), handler]
    return subprocess.run([sys.executable, "-c", *arguments], timeout=60).returncode


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_old_file_and_still_ends_the_process(old, number):
    assert signalled_while_writing(old, number, "SIG_DFL") == -number
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


def test_under_nohup_a_hangup_stops_nothing(old):
    assert signalled_while_writing(old, signal.SIGHUP, "SIG_IGN") == 0
    assert old.read_bytes() == b"part"


def test_any_thread_may_write(old):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(write_atomically, old, b"new").result()
    assert old.read_bytes() == b"new"


def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="no ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()
