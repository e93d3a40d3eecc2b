import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, parse_transcript, suggest
from tests.support import drawing, notations, plain
from tests.support.effort import examples

FILES = [plain.DATA / "transcripts.json", plain.DATA / "transcripts-wild.json"]
CASES = [case for file in FILES for case in json.loads(file.read_text(encoding="utf-8"))["cases"]]
OLD_BOARD = "red,blue,green,yellow,black,white"


def rows(text, rules="4x6", colours=None):
    return [[turn.guess, turn.black, turn.white] for turn in parse_transcript(text, rules, colours).turns]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_known_cases(case):
    if "refused_line" in case:
        with pytest.raises(PegwiseError, match=f"^line {case['refused_line']}: ") as refusal:
            parse_transcript(case["text"], case["rules"])
        assert refusal.value.line == case["refused_line"]
        return
    notation = "white-first" if "(C/B)" in case["text"] else None
    result = suggest(case["text"], case["rules"], notation=notation)
    assert [[turn.guess, turn.black, turn.white] for turn in result.turns] == case["turns"]
    assert result.candidates == case["candidates"]
    suspects = [{"row": found.row, "replies": list(map(list, found.replies))} for found in result.suspects]
    assert suspects == case.get("suspects", [])


@examples(1500)
@given(drawing.games(["4x6", "3x9", "5x8-blanks", "6x6", "2x4", "digits3", "digits4", "digits5"], 1, 12), st.data())
def test_every_notation_reads_back(game, data):
    rules, secret, guesses = game
    turns = [[guess, *plain.score(secret, guess)] for guess in guesses]
    assert rows(data.draw(notations.texts(rules, turns)), rules) == turns


@examples(1500)
@given(drawing.games(["4x6", "5x6", "digits4"], 1, 4), st.data())
def test_a_row_with_a_stray_peg_is_refused_on_its_line_in_every_notation(game, data):
    rules, secret, guesses = game
    turns = [[guess, *plain.score(secret, guess)] for guess in guesses]
    row, hole = data.draw(st.integers(0, len(turns) - 1)), data.draw(st.integers(0, rules.pegs - 1))
    guess = turns[row][0]
    turns[row][0] = guess[:hole] + (guess[hole - 1] if rules.digits else "7") + guess[hole + 1 :]
    lines = data.draw(notations.lines(rules, turns))
    with pytest.raises(PegwiseError, match=f"^line {len(lines) - len(turns) + row + 1}: "):
        parse_transcript("\n".join(lines), rules)


@examples(1500)
@given(
    drawing.rules(["4x6", "2x3-blanks", "digits4"]),
    st.text() | st.binary() | st.lists(st.sampled_from(notations.PIECES), max_size=30).map("".join),
)
def test_any_text_gives_rows_or_a_clear_refusal(rules, text):
    try:
        turns = parse_transcript(text, rules).turns
    except PegwiseError as error:
        assert error.detail.startswith(f"line {error.line}: ")
        assert error.detail.isprintable()
    else:
        assert all(len(turn.guess) == rules.pegs >= turn.black + turn.white for turn in turns)


@pytest.mark.parametrize(
    "text",
    [
        "1122 -2 +1",
        "1122 +1-2",
        "1122-1-2",
        "1122 1 black + 2 white",
        "1122 ⚫x1 ⚪x2",
        "1122 a black and two whites",
        "1122 1 red 2 white",
        "11221b2w",
        "RRBBBWW",
        "#1 1122 1 2",
        "1,1122,1,2",
        "Guess: 1122 Black: 1 White: 2",
        "white black guess\n2 1 r r b b",
        'Guess #,Guess,Result,Notes\n1,1122,"1,2",nice one',
        "peg1,peg2,peg3,peg4,black,white\nred,red,blue,blue,1.0,2.0",
        'guess,black,white,notes\n1122,1,2,"two\nlines"',
        "1122 1 2\n".encode("utf-16-be"),
        "Guess | Cows/Bulls\n1122 | 2/1",
        "1122 ⚫⚪⚪➖",
        "Versuch;Weiß;Schwarz\n1122;2;1",
        "| # | Guess | White | Black |\n|---|---|---|---|\n| 1 | 1122 | 2 | 1 |",
        "Cows and Bulls\n1122 1 2",
        "Guess 1: RRBB, Feedback: 1 black, 2 white",
        "First guess: red red blue blue, 1 black, 2 white",
        "1st: 1122 1 2",
        "Guess 1/10: RRBB BWW\nGuess 2:",
        "• RRBB BWW",
        "1122 1+ 2-",
        "1122 2- 1+",
        "1122 🐂 1 bull 🐄 2 cows",
        "1122 1 bull(s) 🐂 2 cow(s) 🐄",
        "1. 1122 (red red blue blue): 1 black, 2 white; 1,208 codes left",
        "Guess,Result,,,\n1122,B,W,W,",
        "Guess,Score,\n1122,1,2",
        "Guess,Pin 1,Pin 2,Pin 3,Pin 4\n1122,B,W,W,",
        "Guess,Result,Left\n1122,BWW,3",
        "Guess,,,,White,Black\nred,red,blue,blue,2,1",
        "Turn,1,2,3,4,White,Black\n1,R,R,B,B,2,1",
        "1,2,3,4,Black,White\n1,1,2,2,1,2",
        "A,B,C,D,White,Black\nR,R,B,B,2,1",
        "Guess,Code,Black,White\n1,1122,1,2",
        "Game,Turn,Guess,White,Black,Correct\n1,1,1122,2,1,no",
        "Guess #  Code  Black  White\n1  1122 1 2",
        "Move,White,Black\n1122,2,1",
        "Guess Black White Left\n1122 1 2 208",
        "┌───┬───┬───┐\n│ Guess │ W │ B │\n│ 1122 │ 2 │ 1 │\n└───┴───┴───┘",
        "Guess,Wh,Bl\n1122,2w,1b",
        '"Turn" "Guess" "Black" "White"\n"1" "1122" "1" "2"',
        'White Guess # Black\n"2" "1122" "7" "1"',
        "Black White Guess No.\n1 2 RRBB 1",
        "Guess  Wrong place  Right place\n1122  2  1",
        "Notes | Result | Guess\n | -2 +1 | 1 1 2 2",
        "#1 RRBB 1 2\n#2\n[3]\n4 -",
        "1A2B game\nRound 2\n2026-12-25\nMastermind: 4 pegs, 6 colours\nGame with Bob, 3 May\n1122 1 2",
    ],
)
def test_more_ways_to_write_one_row(text):
    assert rows(text) == [["1122", 1, 2]]


@pytest.mark.parametrize(
    "names",
    [
        "Misplaced,Correct",
        "Partial,Exact",
        "Wrong place,Right place",
        "whitePegs,blackPegs",
        "numCows,numBulls",
        "w_count,b_count",
        "W pins,B pins",
        "Whites (0-4),Reds (0-4)",
        "-,+",
    ],
)
def test_a_header_may_put_the_white_pins_first_in_many_words(names):
    assert rows(f"Guess,{names}\n1122,2,1") == [["1122", 1, 2]]


@pytest.mark.parametrize(
    "title",
    [
        "Mastermind #123 4/10",
        "Green room game",
        "Game no. 1",
        "Round two",
        "Rob's game",
        "Game B",
        "First game",
        "1st May",
        "Repeats: no",
        "Duplicates: none",
        "Black and white",
        "Colours: red blue green yellow orange purple",
        "Red vs Blue",
        "My first win",
        "--- Sunday ---",
        "🐂🐄 Bulls and Cows 🐂🐄",
        "Rory v Poppy",
        "2026 final",
        "1A2B game 2026",
        "B = black, W = white",
        "Sunday's game,,",
    ],
)
@pytest.mark.parametrize("rules", ["4x6", "digits4"])
def test_a_title_is_passed_over(title, rules):
    assert rows(f"{title}\n1234,1,2", rules) == [["1234", 1, 2]]


@pytest.mark.parametrize(
    "row",
    [
        "1134",
        "Guess 1: 1134",
        "1. RRGY",
        "RRXB 1 1",
        "red red bule blue: 1 black",
        "red red blue blue red",
        "I should have tried 1122 for 1 black",
        "1A2B 1234",
        "red red blue blue,NaN,n/a",
        "then RRBB maybe 1",
        "234,1,0",
        "1 2 2 1b",
        "11223 1",
        "1 1122 1 2",
        "1122 2",
        "1122 12",
        "1122 1b 1b",
        "1122 1 1 1",
        "1122 3 1 win",
        "red red blue: 1 black, 1 white",
        "1 black, 1 white: RRBB",
        "RRB,black,white",
        "RRG,⚫⚪",
        "🔴🔴🔵 | ⚫⚪",
        "red red yelow blue BW",
        "blue blue yelow yelow -",
        "rosso rosso blu blu ⚫⚪",
        "KWRR BW",
        "RRBB nope",
        "1. RedRedBlueBlue BW",
        "36,4,3; nothing",
        "red red blue 1 0",
        "red red green: 2 white",
        "R R G: B W",
        "R,,B,B,W",
        "1 R R B B 0",
        "1122 2+1",
        "1122 -1 2",
        "First guess: RRBB",
        "1st guess: 1122",
        "Guess 1 of 10: RRB 0",
        "1: RRBX",
        "1 1 3 1-0",
        "1 1 3,1 black",
        "1X23 -",
        "Guess 1: 1x23 -",
        "R R X B -",
        "RR BX 0",
        "R R G Y B: W",
        "1 1 3 4 2: W",
        "1134,,0",
        "1-1-3 -2 +0",
        "1,1,3,4,2 | W",
    ],
)
def test_a_faulty_row_is_never_dropped_or_guessed_at(row):
    for text, line in ((f"{row}\n1122 1 2", 1), (f"1122 1 2\n\n{row}", 3)):
        with pytest.raises(PegwiseError, match=f"^line {line}: "):
            parse_transcript(text)


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("1234 4 0\n1235 3 0", "4x6", "line 2: .* won the game"),
        ("Sunday: guess white black\n1122 2 1", "4x6", "line 1: This looks like a header"),
        ("guess,black,white\n1122,1,", "4x6", "line 2: .* empty"),
        ("guess,black,white\nforgot,n/a,n/a\n1122,1,1", "4x6", "line 2: "),
        ('guess,black,white,notes\n1122,1,1,"oops\n1134,0,1,', "4x6", "line 2: .* never closed"),
        (b"1122 1 1\0\n1134 0 1", "4x6", "line 1: .* not plain text"),
        ("0123 1A0B\n4567 1B1C\n8901 1B", "digits4", "line 3: B is a bull"),
        (b"PK\x03\x04\xff\xfe\x01", "4x6", "not plain text"),
        ("1122 1 1\n" * 8000, "4x6", "64 KiB"),
        ("⚫" * 22000, "4x6", "64 KiB"),
        ("Guess,Result\nRRBB,⚫⚪\nRRG,⚫⚪", "4x6", "line 3: .* this has 3"),
        ("red red blue blue: 1 black, 1 white", "5x8", "line 1: .* this has 4"),
        ("2056 no joy\n5689 0A0B", "digits4", "line 1: .* not part of a reply"),
        ("Guess,Result,Notes\nRRBB,1 black, 1 white", "4x6", "line 2: .* may be part of the reply"),
        ("Guess,Krowy,Byki\n1234,2,1", "digits4", "line 1: This looks like a header"),
        ("Date Guess W B\n1122 2 1", "4x6", "line 1: This looks like a header"),
        ("1 2 3 4 B W\nR R B B 1 1", "4x6", "line 1: .* a header or a row"),
        ("Guess,Code,Black,White\n1122,3632,1,0", "4x6", "line 2: Two columns"),
        ("Hello\n" * 10_000, "4x6", "line 21: No row"),
        ("P1,P2,P3,P4,Black,White\n1,1,3,1,0", "4x6", "line 2: .* two counts"),
        ("Guess Whte Black\n1122 2 1", "4x6", "line 1: This looks like a header"),
        ("RRBB_ 1 0", "4x6-blanks", "line 1: .* a blank too many"),
        ("R R B B _ = 1 0", "4x6-blanks", "line 1: .* a blank too many"),
        ("#1 orange blux = -\n#2 green blue = ⚫", "2x6", "line 1: .* not one of the 6 colours"),
    ],
    ids=range(24),
)
def test_refusals_name_the_cause(text, rules, cause):
    with pytest.raises(PegwiseError, match=cause):
        parse_transcript(text, rules)


def test_the_first_four_colours_with_two_pins_are_a_row_where_no_counts_follow():
    assert rows("1,2,3,4,B,W\n1,1,3,4,W") == [["1234", 1, 1], ["1134", 0, 1]]


def test_a_and_b_are_counts_also_with_two_holes():
    assert rows("A,B,Guess,Row,Notes\n1,0,12,1,", "2x4") == [["12", 1, 0]]


def test_the_reading_says_which_line_was_what():
    read = parse_transcript("Sunday\n\nguess,black,white\n1122,1,1\n,,\n1134,0,1")
    assert (read.headings, read.lines) == ((1, 3), (4, 6))


def test_a_reading_can_be_handed_on_with_its_rules():
    assert suggest(parse_transcript("1234 1A2B", "digits4")).guess == suggest("1234 1A2B", "digits4").guess


def test_a_board_with_black_and_white_pegs():
    text = "black white red red: 1 black, 1 white\n⚫⚪🔴🔴 ⚫⚪\nblack black white white white"
    assert rows(text, colours=OLD_BOARD) == [["5611", 1, 1], ["5611", 1, 1], ["5566", 0, 1]]
    with pytest.raises(PegwiseError, match="could be blue or black"):
        rows("BWRR 1 1", colours=OLD_BOARD)
    for faulty in ("red red blue ⚫⚪", "black white rde red -", "⚫⚪🔴 ⚫⚪"):
        with pytest.raises(PegwiseError, match=r"^line 1: "):
            rows(f"{faulty}\n1122 1 1", colours=OLD_BOARD)


@pytest.mark.parametrize(
    ("colours", "cause"), [("red,blue", "6 colours"), ("a,b,c,d,e,e", "twice"), ("a,b,c,d,e,7", "letters")]
)
def test_bad_colours_say_why(colours, cause):
    with pytest.raises(PegwiseError, match=cause):
        rows("", colours=colours)


def test_reading_never_normalises_a_long_run_of_accents_at_once(monkeypatch):
    """That takes quadratic time, in a call that holds up every other thread."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    accents = "a" + "\u0301" * 16_000 + "\u0316" * 16_000
    for text, colours in ((accents, None), ("", accents), (',"' * 489 + "x" + "\n" * 31_000, None)):
        with pytest.raises(PegwiseError):
            parse_transcript(text, colours=colours)
    assert 0 < max(lengths) <= 256
