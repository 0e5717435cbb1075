import csv
import io
import json
import os
import re
import shutil
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from ..helpers import EXAMPLE, write

HOSTILE = [
    "title = </title><script>alert(1)</script>",
    "players = <b>Ona</b> & Co, =1+1",
    "8D ŠILAS # @SUM(A1) <img src=x onerror=alert(1)>\x07",
    "D8 ŠUO 9",
    "=1+1: adjust -4 </script>",
]


def test_the_svg_is_well_formed_and_shows_the_tiles(cli):
    picture = ET.fromstring(cli("replay --to svg", write(*HOSTILE), code=1).out)
    tiles = [group[1].text for group in picture if group.get("class") == "tile"]
    assert ("".join(tiles), picture[0].text) == ("ŠILASUO", "</title><script>alert(1)</script>")


def test_the_page_is_self_contained_and_keeps_text_as_text(cli):
    page = cli("replay --to html", write(*HOSTILE), code=1).out
    assert (page.count("<script"), page.count("</script"), "<img" in page, "<b>Ona" in page) == (
        1,
        1,
        False,
        False,
    )
    assert re.findall(r"https?://[^\s\"]+", page) == ["http://www.w3.org/2000/svg"]
    assert "recorded as 9, but it is 7" in page


def test_the_page_shows_the_analysis_in_lithuanian(cli):
    page = cli("replay --to html --analyse --lang lt --turn 2", EXAMPLE).out
    assert '<html lang="lt">' in page
    assert "Prarasta nauda" in page


def test_a_spreadsheet_gets_numbers_as_numbers_and_no_formula(cli):
    text = cli("replay --to csv", write(*HOSTILE), code=1).out
    rows = list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), quoting=csv.QUOTE_NONNUMERIC))
    assert rows[-1][1:7] == ["'=1+1", "adjust", "adjustment (</script>)", "", -4, 3]
    assert rows[1][8].startswith("'@SUM")


DRIVER = """<script>
const seen = [], look = () => seen.push([
  all(".tile").filter((tile) => tile.getBoundingClientRect().width).length,
  all("#totals b").map((total) => total.textContent).join(" "),
]);
look();
one("#first").click(); look();
for (let n = 0; n < 3; n++) one("#forward").click();
look();
document.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"})); look();
rows[0].click(); look();
document.documentElement.style.width = "360px";
seen.push(document.body.scrollWidth <= 360);
document.title = JSON.stringify(seen);
</script>"""


@pytest.mark.browser
@pytest.mark.parametrize("language", ["en", "lt"])
def test_the_page_steps_through_the_game_in_a_browser(cli, language):
    browser = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    )
    assert browser, "install Chromium, or set CHROMIUM to its path"
    write(cli("replay --to html --lang", language, EXAMPLE).out + DRIVER, name="page.html")
    flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-quic"
    flags += " --disable-component-update --disable-sync --window-size=500,900 --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [browser, *flags.split(), f"--user-data-dir={Path('profile').resolve()}"]
    page = Path("page.html").resolve().as_uri()
    dom = subprocess.run([*command, page], capture_output=True, timeout=120).stdout.decode()
    assert json.loads(re.search("<title>(.*?)</title>", dom)[1]) == [
        [100, "230 229 204"],
        [0, "0 0 0"],
        [14, "20 22 17"],
        [9, "20 22 0"],
        [6, "20 0 0"],
        True,
    ]
