import json
import os
import signal
import subprocess
import sys

import pytest

from pegwise import Rules, __version__
from tests.support import plain
from tests.support.commands import run
from tests.support.servers import PEGWISE, pegwise

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's terminals, devices and pipes")


def as_json(*arguments, status=0, **options):
    done = run(*arguments, "--json", **options)
    assert (done.returncode, done.stderr) == (status, "")
    return json.loads(done.stdout)


def test_help_and_version():
    assert pegwise("--version").stdout == f"pegwise {__version__}\n"
    assert all(name in run("--help").stdout for name in ("serve", "play", "score", "crack", "suggest", "review"))


def test_score():
    assert run("score", "4271", "1234", "--rules", "digits4").stdout == "1 bull, 2 cows\n"
    assert as_json("score", "RRBG", "rrrr").items() >= {"black": 2, "white": 0}.items()


def test_play_refuses_without_costing_a_turn():
    done = run("play", "--rules", "2x2", "--json", stdin="1\n13\n[red]\nhint\n11\nrb\nblue red\n22\n")
    game = json.loads(done.stdout)
    assert (game["status"], game["turns"][0]["guess"], game["turns"][-1]["guess"]) == ("won", "11", game["secret"])
    assert all(words in done.stderr for words in ("but this has 1", "not one of the 2 colours", "fits every clue"))


def test_play_ends_quietly_with_its_input():
    assert "unfinished" in run("play").stdout
    assert "The code was" in run("play", stdin="resign\n").stdout
    assert "no hints" in run("play", "--daily", "--rules", "digits4", stdin="hint\n").stdout


def test_crack():
    turns = as_json("crack", "3632")["turns"]
    assert [(turn["guess"], turn["worst_case"]) for turn in turns][:2] == [("1122", 256), ("1344", 44)]
    assert "cannot be the code" in run("crack", "3632").stdout


def test_review():
    assert as_json("review", "3632", "1122", "3632")["turns"][0]["expected"] == 5702 / 1296
    assert "2 guesses = par 4.34" in run("review", "3632", "1122", "3632").stdout


def test_suggest_from_a_file_or_standard_input(tmp_path):
    (tmp_path / "game.csv").write_text("guess;black;white\n1122;1;1\n1134;0;1", encoding="utf-16")
    assert as_json("suggest", tmp_path / "game.csv")["candidates"] == 38
    assert as_json("suggest", "-", stdin="1212 0 0\n2121 1 0", status=1)["suspects"][0] == {
        "row": 1,
        "replies": [[0, 1]],
        "marks": None,
    }
    old_board = run("suggest", "--colours", "black,white,red,green,blue", stdin="black white red red: 1 black, 1 white")
    assert "1. 1233 (black white red red): 1 black, 1 white" in old_board.stdout
    assert "Row 1 should be 1 black, 0 white" in run("suggest", "--secret", "3632", stdin="1122 1 1").stdout


@needs_unix
def test_suggest_row_by_row_on_a_terminal():
    ours, theirs = os.openpty()
    os.write(ours, b"0 0\nundo\n1 0\nnonsense 7\n1344 0b1w\n3632 4 0\n")
    shown = subprocess.run([*PEGWISE, "suggest"], stdin=theirs, capture_output=True, text=True, check=True).stdout
    os.close(ours)
    os.close(theirs)
    assert all(words in shown for words in ("Next guess: 3526", "is neither a row nor a reply", "3 guesses = par 4.34"))


def test_play_on_hard_refuses_a_guess_that_does_not_fit():
    shown = run("play", "--rules", "digits6-repeats-nolead", "--hard", stdin="011111\n111111\n111111\nresign\n").stdout
    assert all(words in shown for words in ("no 0 in place 1", "does not fit row 1", "nolead --hard"))


def test_compare_sets_a_users_strategy_beside_ours(tmp_path):
    (tmp_path / "mine.py").write_text("def parts(sizes):\n    return -(sizes > 0).sum(axis=1)\n")
    (tmp_path / "broken.py").write_text("def parts(")
    mine = f"{tmp_path / 'mine.py'}:parts"
    results = as_json("compare", "knuth", mine)["strategies"]
    assert [(result["strategy"], result["total"]) for result in results] == [("knuth", 5801), ("parts", 5668)]
    assert results[0].keys() == as_json("strategy").keys()
    assert as_json("suggest", "--strategy", mine, stdin="")["guess"] == results[1]["opening"]
    shown = run("compare", "--rules", "4x6-unique").stdout
    assert all(words in shown for words in ("1,490", "1,446", "proved", "without repeats", "█"))
    assert "without repeats" not in run("compare", "knuth", "--rules", "4x6-unique", "--pool", "any").stdout
    for strategy, cause in (
        (f"{mine}s", "no function named partss"),
        (f"{tmp_path / 'broken.py'}:parts", "SyntaxError"),
    ):
        done = run("compare", strategy)
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_strategy_writes_trees(tmp_path):
    result = as_json("strategy", "--threads", 1, "--out", tmp_path / "tree.json")
    assert result.items() >= {"total": 5801, "worst": 5, "opening": "1122", "proved": False}.items()
    assert plain.replay(json.loads((tmp_path / "tree.json").read_text()), plain.codes(Rules())) == result["histogram"]
    assert "█" in run("strategy", "--rules", "2x3", "--out", tmp_path / "tree.dot").stdout
    dot = (tmp_path / "tree.dot").read_text()
    assert (dot.startswith("digraph"), dot.count(" -> "), dot.count("[label=")) == (True, 8, 17)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["tree.dot", "tree.json"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score 123 1234", "4 pegs"),
        ("score 1234", "Missing argument"),
        ("strategy --threads many", "--threads"),
        ("strategy --nothing", "--nothing"),
        ("play --rules 9x9", "2 to 6 pegs"),
        ("play --daily --rules 5x8", "daily puzzle"),
        ("crack 1234 --strategy lucky", "no strategy"),
        ("review 1234 1111 --difficulty strict", "digits"),
        ("review 1234 1111 1122 --hard", "does not fit row 1"),
        ("compare knuth nowhere.py:mine", "Cannot read"),
        ("compare mine.py", "mine.py:NAME"),
        ("compare --pool deep", "codes, any or fitting"),
        ("suggest /no/such/file", "Cannot read"),
        pytest.param("suggest /dev/zero", "64 KiB", marks=needs_unix),
        ("strategy --rules 6x9 --out /no/such/tree.json", "does not exist"),
        ("strategy --out tree.txt", ".json or .dot"),
        ("strategy --threads 0", "threads"),
        ("strategy --rules 4x6-unique --opening 1122", "Repeats are off"),
        ("strategy --rules 6x9 --strategy optimal", "strategy best"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, cause):
    done = run(*arguments.split(), "--json")
    problem = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (2, f"Error: {problem['detail']}\n")
    assert {"type", "title", "status"} <= set(problem) and cause in problem["detail"]


def test_without_json_bad_input_prints_nothing_on_standard_output():
    done = pegwise("score", "123", "1234")
    assert (done.returncode, done.stdout, done.stderr) == (2, "", "Error: A code has 4 pegs, but this has 3.\n")


def test_the_progress_bar_makes_no_forecast_of_its_own():
    shown = pegwise("strategy", "--rules", "5x6", env={"FORCE_COLOR": "1", "TERM": "xterm"}).stderr
    assert "Playing every secret" in shown and "-:--:--" not in shown


@needs_unix
def test_a_closed_pipe_does_not_pass_for_a_game_that_no_code_fits():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PEGWISE, "score", "1122", "1234"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")
