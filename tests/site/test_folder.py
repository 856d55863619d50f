import errno
import json
from itertools import count
from pathlib import Path

import pytest

from hanoi.site import SiteError
from hanoi.site.folder import RECORD, write_folder

OLD = {"index.html": b"old", "static/1/a.js": b"a"}
NEW = {"index.html": b"new", "static/2/a.js": b"b"}


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECORD)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_new_release_replaces_only_our_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_folder(tmp_path, OLD)
    write_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW | {"CNAME": b"mine"}
    assert not (tmp_path / "static/1").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_page_stops_it_before_anything_is_written(tmp_path, built_before):
    if built_before:
        write_folder(tmp_path, OLD)
    (tmp_path / "index.html").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        write_folder(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_an_old_file_that_was_edited_stays(tmp_path):
    write_folder(tmp_path, OLD)
    (tmp_path / "static/1/a.js").write_bytes(b"edited")
    write_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW | {"static/1/a.js": b"edited"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / "a.js").write_bytes(b"a")
    write_folder(site, OLD)
    record = json.loads((site / RECORD).read_text())
    record["files"]["../elsewhere/a.js"] = record["files"]["static/1/a.js"]
    (site / RECORD).write_text(json.dumps(record))
    write_folder(site, OLD)
    (site / "static/2").symlink_to(elsewhere)
    with pytest.raises(SiteError):
        write_folder(site, NEW)
    assert contents(elsewhere) == {"a.js": b"a"}


@pytest.mark.parametrize("before", [{}, OLD])
@pytest.mark.parametrize("after", [OLD, NEW])
@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_run_that_stops_in_any_file_can_be_repeated(tmp_path, monkeypatch, before, after, trouble):
    write = Path.write_bytes
    for stop in range(len(NEW) + 2):  # the record is written first and last
        folder, calls = tmp_path / str(stop), count()
        write_folder(folder, before)

        def write_half(file, data, stop=stop, calls=calls):
            if next(calls) == stop:
                write(file, data[: len(data) // 2])
                raise trouble
            write(file, data)

        with monkeypatch.context() as patch, pytest.raises((SiteError, KeyboardInterrupt)):
            patch.setattr(Path, "write_bytes", write_half)
            write_folder(folder, NEW)
        assert all(data in (OLD.get(name), NEW.get(name)) for name, data in contents(folder).items())
        write_folder(folder, after)
        assert contents(folder) == after
