import shutil
from pathlib import Path

import pytest

from hanoi.site.release import build_release
from hanoi.site.runtime import runtime_folder


@pytest.fixture(scope="session")
def runtime():
    return runtime_folder()


@pytest.fixture(scope="session")
def release(runtime):
    return build_release()


@pytest.fixture
def clone(tmp_path):
    """A copy of the sources, with nothing fetched."""
    fetched = shutil.ignore_patterns(".git", ".venv", "vendor*", "node_modules", "*cache*")
    return shutil.copytree(Path(__file__).parent.parent, tmp_path / "clone", ignore=fetched)
