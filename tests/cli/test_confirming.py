"""`suggest FILE` on a terminal, where the strict reader would refuse."""

import pytest

from tests.support.commands import run

PADLOCK = """Desafio do cadeado
572 - Um algarismo certo na posição certa
914 - Dois algarismos certos na posição errada
346 - Nenhum algarismo certo
780 - Nenhum algarismo certo"""
CHAT = "Fox: 1234\nWren: 1 bull\nWren: 5678\nFox: 2 cows"


@pytest.fixture
def suggest(tmp_path):
    def answering(text, rules, *answers, flags=(), on_terminal=True):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        typed = "".join(f"{answer}\n" for answer in answers)
        return run("suggest", tmp_path / "game.txt", "--rules", rules, *flags, stdin=typed, on_terminal=on_terminal)

    return answering


def test_each_wording_is_asked_about_once(suggest):
    done = suggest(PADLOCK, "digits3", "1 0", "9 9", "2 cows", "0", "")
    assert done.returncode == 0
    assert "Line 2: 572 Um algarismo certo na posição certa" in done.stdout
    assert done.stdout.count("Its reply") == 4
    assert "Passed over: line 1." in done.stdout
    assert "4. 780: 0 bulls, 0 cows; 2 numbers left" in done.stdout


def test_rows_can_be_dropped_and_reversed(suggest):
    done = suggest(PADLOCK, "digits3", "1 0", "drop", "0", "reverse", "yes")
    assert "3. 572: 1 bull, 0 cows; " in done.stdout
    assert "914:" not in done.stdout


def test_enter_takes_the_likely_reply(suggest):
    done = suggest("1122 1 1\nand then we tried 1134 0 1", "4x6", "", "", "")
    assert "(Enter for 0 black, 1 white)" in done.stdout
    assert "0 black, 1 white; 38 codes left" in done.stdout


def test_one_of_two_players_is_chosen(suggest):
    done = suggest(CHAT, "digits4", "nobody", "WREN", "")
    assert "1. 5678: 0 bulls, 2 cows; 1,260 numbers left" in done.stdout


@pytest.mark.parametrize("answers", [["1 0"], ["1 0", "0 2", "0", "no"], ["drop"] * 4])
def test_rows_that_are_not_confirmed_get_no_advice(suggest, answers):
    done = suggest(PADLOCK, "digits3", *answers)
    assert (done.returncode, "left" in done.stdout) == (2, False)
    assert "line 2: " in done.stderr


@pytest.mark.parametrize("how", [{"on_terminal": False}, {"flags": ["--json"]}])
def test_a_script_is_never_asked(suggest, how):
    done = suggest(PADLOCK, "digits3", "1 0", "0 2", "0", "", **how)
    assert (done.returncode, "Its reply" in done.stdout) == (2, False)
