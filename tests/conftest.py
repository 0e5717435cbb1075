import pytest
from hypothesis import HealthCheck, settings

from .helpers import Cli

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=20,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def clean_room(tmp_path, tmp_path_factory, monkeypatch):
    """Every test runs in an empty folder, with none of the user's settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("SCRABBLE_EDITION", "SCRABBLE_LEXICON", "SCRABBLE_LANG", "LANGUAGE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("SCRABBLE_GAMES", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("SCRABBLE_DEBUG", "1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".data"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path_factory.mktemp("windows")))


@pytest.fixture
def cli(capsys, monkeypatch):
    return Cli(capsys, monkeypatch)
