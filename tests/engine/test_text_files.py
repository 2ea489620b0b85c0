import subprocess
import sys

from numberplay.engine.text_files import Row, lines_of, rows_of, text_of


def test_a_picture_is_no_text():
    assert text_of(b"\x89PNG\r\n\x1a\n" + bytes(range(64))) is None


def test_a_row_knows_the_line_that_it_starts_on():
    rows = rows_of(lines_of('sep=;\r\n"our\nhouse";27\rcats; 2\n'), ";")
    assert [*rows] == [Row(1, []), Row(2, ["our\nhouse", "27"]), Row(4, ["cats", "2"])]


def test_a_server_that_is_brought_no_file_does_not_load_the_detector():
    program = """
import sys, numberplay.cli.main, numberplay.web.app
from numberplay.games.numerus.decks.kit import shipped_deck
shipped_deck()
sys.exit("chardet" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
