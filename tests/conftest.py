"""No test touches the player's own folder, screen or speakers."""

import os

import pytest

from engine.folders import home

# Set on import, because pygame may start while the tests are being collected.
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True, scope="session")
def empty_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FURBALL_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def usual_settings(empty_home):
    """One test's settings do not reach the next."""
    settings = home() / "settings.json"
    yield
    settings.unlink(missing_ok=True)
