"""Every `console` and `pycon` example in the manual runs, and prints what it shows."""

import doctest
import os
import re
import shutil
import subprocess
import sys

import pytest

import scrabble_cli

from .helpers import ROOT, posix_only, read

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", read(page))


def pages_with(kind):
    pages = [page for page in PAGES if blocks(page, kind)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def examples(clean_room):
    shutil.copytree(ROOT / "examples", "examples")


@posix_only
@pages_with("console")
def test_shell_examples(page):
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    for block in blocks(page, "console"):
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, shown = example.partition("\n")
            done = subprocess.run(
                ["bash", "-c", f"exec 2>&1; {command}"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                env=os.environ | {"PATH": path},
            )
            assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), (
                command,
                done.stdout,
            )


@pages_with("pycon")
def test_python_examples(page):
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("log")
def test_log_examples(cli, page):
    for block in blocks(page, "log"):
        assert cli("replay - --json", stdin=block).row["turns"]


def test_every_public_name_is_documented():
    manual = read(ROOT / "docs" / "api.md")
    assert [name for name in scrabble_cli.__all__ if f"`{name}" not in manual] == []
    assert all(getattr(scrabble_cli, name) for name in scrabble_cli.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
