"""A file appears whole or not at all."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import overhand as oh
from overhand.engine.files import write_whole


@pytest.mark.parametrize(
    ("cause", "error"),
    [(OSError(errno.ENOSPC, "No space left"), oh.OverhandError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_write_that_stops_leaves_what_was_there(cause, error, tmp_path, monkeypatch):
    def fail(_):
        raise cause

    write_whole(tmp_path / "old", "kept")
    monkeypatch.setattr(os, "fsync", fail)
    for name in "old", "new":
        with pytest.raises(error):
            write_whole(tmp_path / name, b"lost")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old": "kept"}


def test_threads_that_write_in_one_folder_do_not_mix_their_files(tmp_path):
    names = [str(number) for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: write_whole(tmp_path / name, name), names))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: name for name in names}


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    (tmp_path / "file").touch(0o600)
    (tmp_path / "link").symlink_to("file")
    write_whole(tmp_path / "link", "é\n")
    assert (tmp_path / "file").read_bytes() == b"\xc3\xa9\n"
    assert (tmp_path / "file").stat().st_mode & 0o777 == 0o600


def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(oh.OverhandError, match="pipe cannot be written: it is not an ordinary file"):
        write_whole(tmp_path / "pipe", "text")
    assert (tmp_path / "pipe").is_fifo()
