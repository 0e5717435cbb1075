import importlib.util
import struct
import zlib
from pathlib import Path

import pytest

from scrabble_cli import Game, load_edition
from scrabble_cli.formats.edition import edition_codes
from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.game_files import open_position

from ..helpers import EXAMPLE, read, write

cv2 = pytest.importorskip("cv2")

import numpy as np  # noqa: E402
import pillow_heif  # noqa: E402
from PIL import Image  # noqa: E402

from scrabble_cli.photo import window  # noqa: E402
from scrabble_cli.photo.shapes import SHAPES, shape_of  # noqa: E402

from .drawing import BORDER, SIDE, drawn, photographed, saved  # noqa: E402

MOVES = "8E KOVA", "E8 KINAS", "12E SĄRAŠĖ", "H7 ŽALČIŲ"


@pytest.fixture
def picture_of(cli):
    """Give the function that draws the last board of a log."""

    def picture(*lines, log=None):
        cli("replay --to board -o drawn.txt", log or write(*lines, name="true.txt"), code=None)
        return drawn(open_position("drawn.txt", Equipment()).state.board)

    return picture


def smudged(picture, row, column):
    """Return the picture with a tile's letter rubbed half away."""
    top, left = BORDER + SIDE * (row - 1), BORDER + SIDE * (ord(column) - 65)
    face = picture[top + 5 : top + SIDE - 6, left + 5 : left + SIDE - 6]
    face[:] = cv2.GaussianBlur(face, (0, 0), 9)
    return picture


def test_a_whole_lithuanian_game_is_read(cli, picture_of):
    found = cli("scan --json", saved(photographed(picture_of(log=EXAMPLE)))).row
    true = Game.load(EXAMPLE).board
    assert found["tiles"].keys() == true.keys()
    for square, tile in true.items():
        assert found["tiles"][square] in ((tile, "?") if tile.islower() else (tile,))


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_picture_may_be_turned_any_way(cli, picture_of, quarters):
    picture = np.rot90(photographed(picture_of("8E KOVA", "E8 KINAS"), seed=quarters), quarters)
    assert cli("scan", saved(picture)).out == read("drawn.txt")


@pytest.mark.parametrize("name", ["p.png", "p.heic", "p.webp", "grey.png", "no-extension"])
def test_each_kind_of_file_is_read(cli, picture_of, name):
    pillow_heif.register_heif_opener()
    picture = Image.fromarray(photographed(picture_of("8E KOVA"))[::2, ::2, ::-1].copy())
    picture = picture.convert("L") if "grey" in name else picture
    picture.save(name, None if "." in name else "JPEG")
    assert cli("scan --json", name).row["tiles"] == {"E8": "K", "F8": "O", "G8": "V", "H8": "A"}


def test_the_lexicon_never_changes_a_clear_tile(cli, picture_of):
    tiles = cli("scan --json", saved(photographed(picture_of("8D KOVOZ")))).row["tiles"]
    assert "".join(tiles.values()) == "KOVOZ"


def test_a_blank_has_a_letter_only_if_the_lexicon_leaves_one(cli, picture_of):
    assert cli("scan --json", saved(picture_of("8D ĄžUOLAS"))).row["tiles"]["E8"] == "ž"
    found = cli("scan --json", saved(picture_of("8E KoVA"))).row
    assert found["tiles"]["F8"] == "?"
    assert {"o", "a"} <= set(found["doubtful"]["F8"])


def test_a_board_with_an_unknown_blank_is_written_and_read_back(cli, picture_of):
    assert "F8" in cli("scan -o b.txt", saved(picture_of("8E KoVA"))).err
    assert "K ? V A" in read("b.txt")
    assert cli("score --json -b b.txt 'E8 KINAS'").row["score"] == 10


def test_a_smudged_tile_is_in_doubt_and_blames_nobody(cli, picture_of):
    photo = saved(smudged(picture_of("8E KOVA", "E8 KINAS"), 8, "G"))
    assert "G8" in cli("scan --json", photo).row["doubtful"]
    assert cli.report("true.txt", "--board", photo)["problems"] == []
    assert cli.report(write("Ona: 14", "Jonas: 10"), "--board", photo)["problems"] == []


def test_a_photograph_serves_as_a_board(cli, picture_of):
    photo = saved(photographed(picture_of("8E KOVA")))
    assert cli("score --json 'E8 KINAS' -b", photo).row["score"] == 10
    assert (
        cli("suggest --json S --top 1 -b", photo).out
        == cli("suggest --json S --top 1 -b drawn.txt").out
    )
    cli("validate -b", photo)


def test_a_photograph_finds_the_mistyped_turn(cli, picture_of):
    photo = saved(photographed(picture_of("8E KOVA", "E8 KINAS")))
    [problem] = cli.report(write("8E KOVA", "E8 KINAI"), "--board", photo, code=1)["problems"]
    assert (problem["line"], problem["reason"]) == (2, "board-differs")


def test_the_new_move_is_printed_as_a_line_for_play(cli, picture_of):
    photo = saved(photographed(picture_of("8E KOVA", "E8 KINAS")))
    assert cli("scan -g", write("8E KOVA"), photo).out == "E8 KINAS\n"
    assert cli("scan --json -g g.txt", photo).row["move"] == "E8 KINAS"
    assert "no tile" in cli("scan -g true.txt", photo, code=1).err


def test_the_straightened_picture_is_saved_and_never_over_the_photograph(cli, picture_of):
    photo = saved(photographed(picture_of("8E KOVA")))
    before = Path(photo).read_bytes()
    cli("scan --show s.png", photo)
    assert cv2.imread("s.png").shape == (1024, 1024, 3)
    cli("scan --show", photo, photo, code=2)
    cli("scan --show s.txt", photo, code=2)
    assert Path(photo).read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda picture: picture[:, 400:], "cut off"),
        (lambda picture: picture[:800], "cut off"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 6), "blurred"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 14), "in focus"),
        (lambda picture: picture[:140], "No board"),
        (lambda picture: picture[:1, :1], "No board"),
    ],
)
def test_a_bad_picture_is_refused_with_advice(cli, picture_of, spoil, advice):
    result = cli("scan", saved(spoil(photographed(picture_of(log=EXAMPLE)))), code=2)
    assert advice in result.err
    assert not result.out


def test_damaged_and_huge_files_are_refused(cli, picture_of):
    data = Path(saved(picture_of("8E KOVA"))).read_bytes()
    Path("p.jpg").write_bytes(data[: len(data) // 2])
    assert "damaged" in cli("scan p.jpg", code=2).err
    header = b"IHDR" + struct.pack(">IIBBBBB", 11_000, 11_000, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    Path("p.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT")
    assert "110 million" in cli("scan p.png", code=2).err
    assert "not a JPEG" in cli("scan", write("8E KOVA"), code=2).err


def test_without_the_extra_the_command_says_how_to_install_it(cli, picture_of, monkeypatch):
    photo = saved(picture_of("8E KOVA"))
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert '".[photo]"' in cli("scan", photo, code=2).err
    assert '".[photo]"' in cli("score 8E KOVA -b", photo, code=2).err


def test_the_network_knows_the_letters_of_every_bundled_edition():
    for code in edition_codes():
        assert {*map(shape_of, load_edition(code).alphabet.letters[1:])} <= set(SHAPES), code


def test_a_window_that_slid_off_a_cut_board_onto_the_table_is_refused(cli, picture_of, monkeypatch):
    placed, slide = window._placed, np.array([[1, 0, -4], [0, 1, 0], [0, 0, 1]])
    monkeypatch.setattr(window, "_placed", lambda *arguments: placed(*arguments) @ slide)
    picture = cv2.copyMakeBorder(picture_of("8E KOVA"), 0, 0, 300, 0, cv2.BORDER_REPLICATE)
    assert "cut off" in cli("scan", saved(picture[:, : 300 + BORDER + 11 * SIDE + 9]), code=2).err
