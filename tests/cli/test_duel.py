import json

import pytest

from tests.support.commands import run


def test_master_cracks_a_secret_in_time_and_both_reviews_are_offered():
    guesses = "".join(f"{digit}{digit}{digit}{digit}\n" for digit in "1122334")
    played = run("play", "--duel", "Master", stdin="12\nrrbg\nnonsense\n" + guesses)
    assert played.returncode == 0
    assert "You hide 1123 (red red blue green)." in played.stdout
    assert "Master won!" in played.stdout
    assert played.stdout.count("pegwise review") == 2


@pytest.mark.parametrize(("last", "status"), [("123", "drawn"), ("789", "won"), ("resign", "won")])
def test_the_second_of_two_people_has_a_last_guess(last, status):
    played = run("play", "--duel", "person", "--rules", "digits3", "--json", stdin=f"123\n456\n456\n{last}\n")
    result = json.loads(played.stdout)
    assert (result["status"], result["secret"], result["opponent"]["secret"]) == (status, "456", "123")
    assert "One last guess, to draw." in played.stderr


def test_an_unfinished_duel_keeps_its_secrets():
    result = json.loads(run("play", "--duel", "club", "--json", stdin="\n1122\n").stdout)
    assert (result["status"], result["secret"], result["opponent"]["secret"]) == ("playing", None, None)
    assert len(result["turns"]) == len(result["opponent"]["turns"]) == 1


@pytest.mark.parametrize(
    ("options", "cause"), [(["fox"], "beginner, club, master or person"), (["club", "--daily"], "--daily")]
)
def test_bad_input_names_the_cause(options, cause):
    played = run("play", "--duel", *options)
    assert played.returncode == 2
    assert cause in played.stderr


def test_resigning_works_at_either_prompt():
    assert "left unfinished" in run("play", "--duel", "club", stdin="resign\n1122\n").stdout
    assert "You resigned.\nClub player won!" in run("play", "--duel", "club", stdin="1122\nresign\n").stdout
