"""The manual names every command and setting, its examples run, and its links lead somewhere."""

import re
import shlex
from enum import Enum

import msgspec
import pytest
import typer.main

from numberplay.cli.main import app
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.decks.deck_file import read_deck
from numberplay.rooms.players import PlayerSetup
from numberplay.rooms.setup import GameId, Setup
from tests.support.command import run
from tests.support.repository import ROOT, example


def table(page, heading):
    """The cells of each row, by the first of them."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)[1]
    cells = [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]
    return {first.strip("`"): rest for first, *rest in cells}


def commands(command=None, name="numberplay"):
    command = command or typer.main.get_command(app)
    if not hasattr(command, "commands"):
        yield name, command
    for part, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {part}")


def test_the_reference_lists_every_command_with_its_flags():
    listed = {
        re.sub(" [A-Z]+$", "", name): set(re.findall("--[a-z-]+", flags))
        for name, (flags, _) in table("reference.md", "Command").items()
    }
    assert listed == {
        name: {o for each in command.params for o in each.opts + each.secondary_opts if "--" in o}
        for name, command in commands()
    }


def settings(struct, prefix=""):
    for field in msgspec.structs.fields(struct):
        if isinstance(field.default, msgspec.Struct):
            yield from settings(field.default, f"{field.name}.")
        else:
            yield prefix + field.name, field


def changed(struct, name, value):
    part, _, rest = name.partition(".")
    value = changed(getattr(struct, part), rest, value) if rest else value
    return msgspec.structs.replace(struct, **{part: value})


def check_own(own):
    own.check(Setup(GameId.WHOTZ))


@pytest.mark.parametrize(
    ("heading", "usual", "check"),
    [
        ("For a room", Setup(GameId.FAST), Setup.check),
        ("For a player", PlayerSetup(), check_own),
    ],
)
def test_the_reference_gives_every_setting_with_its_default_and_choices(heading, usual, check):
    rows = table("reference.md", heading)
    assert list(rows) == [name for name, _ in settings(usual)]
    for name, field in settings(usual):
        default, choices, _ = rows[name]
        assert default == ("" if field.required else str(field.default).lower()), name
        for kind in [] if field.default == () else getattr(field.type, "__args__", [field.type]):
            if issubclass(kind := getattr(kind, "__origin__", kind), Enum):
                taken = [
                    each for each in kind if not out_of_range(check, changed(usual, name, each))
                ]
                assert choices.removesuffix(", or none") == ", ".join(taken), name
        if span := re.match(r"(\d+) to (\d+)", choices):
            least, most = map(int, span.groups())
            tried = (least - 1, least, most, most + 1)
            out = [out_of_range(check, changed(usual, name, value)) for value in tried]
            assert out == [True, False, False, True], name


def out_of_range(check, chosen):
    try:
        check(chosen)
    except Refused as refused:
        return refused.reason in ("bad_setting", "malformed")
    return False


def test_the_reference_names_everything_that_a_browser_keeps():
    sources = (p for p in ROOT.glob("client/*/") if p.name != "node_modules")
    code = "".join(f.read_text(encoding="utf-8") for p in sources for f in p.rglob("*.ts*"))
    memory = "".join(re.findall(r"interface Memory \{(.*?)\}", code, re.DOTALL))
    kept = set(re.findall(r"^ +(\w+):", memory, re.MULTILINE))
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    rows = page.partition("| On | Names |")[2].partition("\n\n")[0]
    assert "token" in kept
    assert set(re.findall(r"`(\w+)`", rows)) == kept


@pytest.mark.parametrize("page", ["simulation.md", "storage.md", "school-it.md"])
def test_the_example_commands_run(page, server, tmp_path):
    opened = server.http.post("/api/classes", json={"title": "Owls", "names": ["Mia"]}).json()
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("BCDGH3", opened["code"])
    lines = re.findall(r"^numberplay ((?:simulate|backup|class) .*)", text, re.MULTILINE)
    assert lines
    for line in lines:
        words = shlex.split(line.replace("--games 1000", "--games 10"), comments=True)
        database = [] if words[0] == "simulate" else ["--database", server.database]
        result = run(*words, *database, cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, ""), line


def test_the_clue_examples_print_what_they_show():
    console = example("referee.md", "console")
    shown = re.findall(r"\$ echo '(.*)' \| numberplay (.*)\n(.*\n)", console)
    assert len(shown) == 2
    for line, command, printed in shown:
        assert run(*command.split(), input=line).stdout == printed


def test_the_example_deck_is_valid():
    assert len(read_deck(example("formats.md", "toml").encode()).potions) == 3


def test_the_environment_example_plays_to_the_end():
    names = {}
    exec(example("simulation.md", "python"), names)
    assert names["env"].agents == []


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_no_link_is_broken(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-").lower() for each in headings]
