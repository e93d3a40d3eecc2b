"""A draft keeps every guess, and states no wrong reply."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, draft_transcript
from tests.support import drawing, notations, plain
from tests.support.effort import examples

FILES = [plain.DATA / f"transcripts{kind}.json" for kind in ("", "-wild", "-drafts")]
CASES = [case for file in FILES for case in json.loads(file.read_text(encoding="utf-8"))["cases"]]


def rows(text, rules="4x6", **options):
    return [[row.guess, row.black, row.white] for row in draft_transcript(text, rules, **options).rows]


def assert_true_to(text, rules, turns):
    drafted = rows(text, rules)
    assert [guess for guess, *_reply in drafted] == [guess for guess, *_reply in turns]
    assert [row for row, turn in zip(drafted, turns, strict=True) if row not in (turn, [turn[0], None, None])] == []


@pytest.mark.parametrize("case", [case for case in CASES if case.get("turns")], ids=lambda case: case.get("kind"))
def test_known_cases(case):
    assert_true_to(case["text"], case["rules"], case["turns"])


@pytest.mark.parametrize("case", [case for case in CASES if "refused_line" in case])
def test_a_line_that_the_strict_reader_refuses_is_open_or_passed_over(case):
    draft = draft_transcript(case["text"], case["rules"])
    line = case["refused_line"]
    replies = [row.black for row in draft.rows if row.line == line]
    assert replies == [None] or line in [passed.line for passed in draft.passed]


def test_two_players_are_told_apart():
    draft = draft_transcript(CASES[-1]["text"], "digits4")
    assert [(row.player, row.guess, row.black, row.white) for row in draft.rows] == [
        ("Fox", "1234", 1, 0),
        ("Wren", "5678", 0, 2),
    ]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("First 1122 got 1 black\nThen we tried 3456, no luck", [None, None]),
        ("Fox,1122,1 black\nWren,3456,hmm", ["Fox", "Wren"]),
        ("Anna:\n1122 1 black\n1344 1 white\nBen:\n5566 2 white", ["Anna", "Anna", "Ben"]),
        ("Anna\tBen\n1234 1B1W\t5566 0B2W\n1344 1B0W\t2255 0B1W", ["Anna", "Ben", "Anna", "Ben"]),
        ("Mastermind\n1122\nSemmi\n3456\nKettő", [None, None]),
        ("Fox 1122 hm\nWren 3456 hm\nFox 1344 hm\nWren 5566 hm", ["Fox", "Wren", "Fox", "Wren"]),
    ],
)
def test_the_start_of_a_sentence_is_no_player(text, players):
    assert [row.player for row in draft_transcript(text).rows] == players


SAMPLES = [
    ("digits3", [["572", "Um algarismo certo na posição certa"], ["914", "1 bull 2 cows"], ["346", "Não há nada"]]),
    ("4x6", [["grün grün rot rot", "tja, 1 schwarz 1 weiß"], ["gelb blau blau rot", "überhaupt nüscht"]]),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize(("rules", "table"), SAMPLES)
def test_a_text_saved_another_way_has_the_same_draft(rules, table, encoding):
    def drafted(text):
        return [(row.line, row.guess, row.black, row.white, row.words) for row in draft_transcript(text, rules).rows]

    clean = drafted("\n".join(map(" ".join, table)))
    assert len(clean) == len(table)
    for separator in (": ", "\t", ";", " | ", " - "):
        for end in ("\n", "\r\n", "\r"):
            assert drafted((end.join(map(separator.join, table)) + end).encode(encoding)) == clean


ALPHABETS = ["dfhjqsvzäçñ", "αβγδεζηθικλ", "жзлмпфцшщэю", "אבגדהוזחטי", "कखगघचछजझ", "กขคงจฉชซ"]
ALPHABETS += ["山川花鳥風月", "さしすせそたちつ", "가나다라마"]
WORD = st.sampled_from(ALPHABETS).flatmap(lambda letters: st.text(letters, min_size=2, max_size=8))
TALK = st.lists(WORD, max_size=3).map(" ".join)


@examples(1500)
@given(drawing.games(["4x6", "5x8", "digits3", "digits4", "digits5"], 1, 8), st.data())
def test_words_of_any_script_cost_no_guess_and_make_no_wrong_reply(game, data):
    rules, secret, guesses = game
    turns = [[guess, *plain.score(secret, guess)] for guess in dict.fromkeys(guesses)]
    spell = data.draw(notations.spellings(rules))
    reply = data.draw(st.sampled_from(notations.REPLIES))
    lines = [data.draw(TALK)]
    for guess, black, white in turns:
        before, between, after, below = (data.draw(TALK) for _place in range(4))
        lines += [f"{before} {spell(guess)}: {between} {reply(black, white)} {after}", below]
    assert_true_to("\n".join(lines), rules, turns)


@examples(500)
@given(
    drawing.rules(["4x6", "2x3-blanks", "digits4"]),
    st.text() | st.lists(st.sampled_from(notations.PIECES)).map("".join),
)
def test_no_text_is_refused(rules, text):
    for row in draft_transcript(text, rules).rows:
        assert rules.guesses.allows(row.guess)
        assert row.black is row.white is None or row.black + row.white <= rules.pegs


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(PegwiseError, match="64 KiB"):
        draft_transcript("1122 1 1\n" * 8000)


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("digits4", "I tried 1234 (1 bull, 2 cows), 5678 (0 bulls, 1 cow)", [["1234", 1, 2], ["5678", 0, 1]]),
        ("digits4", "moje próba 1234 🟩🟨⬛⬛", [["1234", 1, 1]]),
        ("digits4", "1234 not 1 bull but something else", [["1234", None, None]]),
        ("4x6", "1122 +\n1344 -\n3526 +—", [["1122", 1, 0], ["1344", 0, 1], ["3526", None, None]]),
        ("4x6", "1122 not 1 black, 2 white\n1344 1 black", [["1122", None, None], ["1344", 1, 0]]),
        ("digits4", "Sam: 1234\nJo: 1 bull\nSam: 5678\nSam: 2 cows?", [["1234", 1, 0], ["5678", None, None]]),
        ("4x6", "1122 ⬛⬛⬛⬛", [["1122", None, None]]),
        ("4x6", "1122 ⬛⬜\n3632 ⬛⬛⬛⬛", [["1122", 1, 1], ["3632", 4, 0]]),
        ("digits4", "moje 1234 🟩🟨⬛⬛\npotem 5678 ⬛⬛⬛⬛", [["1234", 1, 1], ["5678", None, None]]),
        ("digits4", "۱۲۳۴ 1B 1C\n५६७८ 0B 2C", [["1234", 1, 1], ["5678", 0, 2]]),
    ],
)
def test_only_what_is_certain_is_filled_in(rules, text, expected):
    assert rows(text, rules) == expected


@pytest.mark.parametrize(
    ("rules", "text", "likely"),
    [
        ("digits3", "One is correct and well placed\n682\nOne is correct but wrongly placed\n614", [(1, 0), (0, 1)]),
        ("digits4", "🟩🟨⬛⬛\n1234\n⬛⬛🟨⬛\n5678", [(1, 1), (0, 1)]),
        ("digits4", "🟩🟨⬛⬛ 1234\n⬛⬛🟨⬛ 5678", [(1, 1), (0, 1)]),
        ("digits4", "1 bull 2 cows for 1234, 0 bulls 1 cow for 5678, 2 bulls for 1356", [(1, 2), (0, 1), (2, 0)]),
        ("digits3", "682 - Um número está correto e no lugar certo", [None]),
        ("digits4", "guess,cows,bulls\n1234,2,1\n5678,1,0\ngg", [None, None]),
        ("4x6", "white = right place, black = wrong place\n1122 1 white", [None]),
        ("4x6", "1122 not 2 black", [None]),
    ],
)
def test_a_likely_reply_is_the_guesss_own_and_never_against_the_text(rules, text, likely):
    drafted = draft_transcript(text, rules).rows
    assert [row.likely and (row.likely.black, row.likely.white) for row in drafted] == likely
    assert all(row.black is None for row in drafted)


def test_an_open_row_has_the_writers_words_also_from_the_next_line():
    draft = draft_transcript("1122\n+\n3526\n+—\n1344\n+ -")
    assert [(row.line, row.words, row.likely) for row in draft.rows if row.black is None] == [(3, "+—", None)]


@pytest.mark.parametrize(
    ("text", "rules", "offered"),
    [
        ("507 1A0B", "4x6", [("digits3", "")]),
        ("AABF 1 0", "4x6", [("4x6", "lettered")]),
        ("1234 1 bull", "4x6", [("digits4", "")]),
        ("Christmas 2030\n1234 1A0B", "digits4", []),
    ],
)
def test_other_rules_are_offered_where_they_find_more(text, rules, offered):
    assert [(other.rules, other.notation) for other in draft_transcript(text, rules).alternatives] == offered
