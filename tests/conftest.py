import pytest

from hanoi.site.release import build_release
from hanoi.site.runtime import runtime_folder


@pytest.fixture(scope="session")
def runtime():
    return runtime_folder()


@pytest.fixture(scope="session")
def release(runtime):
    return build_release()
