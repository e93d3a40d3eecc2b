"""The words, frames and doubts of texts from the wild."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pegwise import PegwiseError, parse_transcript
from tests.support import drawing, habits, plain
from tests.support.effort import examples


def short(turns):
    return ", ".join(f"{turn.guess} {turn.black}{turn.white}" for turn in turns)


@examples(700)
@given(drawing.games(["4x6", "5x6", "digits3", "digits4"], 1, 6), st.data())
def test_every_habit_reads_back_or_is_offered(game, data):
    rules, secret, guesses = game
    turns = [[guess, *plain.score(secret, guess)] for guess in guesses]
    text, replies = data.draw(habits.texts(rules, turns))
    wanted = ", ".join(f"{guess} {black}{white}" for guess, black, white in turns)
    # A line of three dashes is a rule across the page, and dashes after a dash cannot be told from it.
    assume(not re.search("^---+$", text, re.MULTILINE) and not (" - -" in text and set(replies) <= set("- ")))
    are_bare_pins = set(replies) <= set("+-XO0 ")
    try:
        read = short(parse_transcript(text, rules).turns)
    except PegwiseError as error:
        assert are_bare_pins and wanted in [short(reading.turns) for reading in error.readings]
    else:
        # Dashes alone are nothing, as they always were. The page offers the other reading.
        if read != wanted and set(replies) <= set("-0"):
            read = short(parse_transcript(text, rules, notation="dash-white").turns)
        assert read == wanted


PIECES = ["1234", "5612", "1 2 3 4", "Ann:", "Sam", "10:31", "Round 2", "guess", "black", "white", "1 bull", "2C", "0"]
PIECES += [
    "tried",
    "nice",
    "no luck",
    "correct!",
    "-",
    "+",
    "1",
    ",",
    ":",
    "Mastermind",
    "2026-12-25",
    "\n",
    "\n",
    "\n",
]


@examples(1500)
@given(drawing.rules(["4x6", "digits4"]), st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_a_line_that_holds_a_code_is_read_unless_the_text_is_refused_by_its_line(rules, text):
    lines = text.split("\n")
    try:
        read = parse_transcript(text, rules)
    except PegwiseError as error:
        assert lines[error.line - 1].strip()
    else:
        with_codes = {number for number, line in enumerate(lines, 1) if re.search("1234|5612", line)}
        assert with_codes <= set(read.lines)
        assert len(re.findall("1234|5612", text)) <= len(read.turns)


@pytest.mark.parametrize(
    ("rules", "text", "turns"),
    [
        ("4x6", "5155 -\n5512 --\n5123 ---", "5155 01, 5512 02, 5123 03"),
        ("4x6", "1122\n+-\n1134\n-", "1122 11, 1134 01"),
        ("4x6", "1122 - +-\n1134 - -", "1122 11, 1134 01"),
        ("4x6", "1122 XO\n1134 O", "1122 11, 1134 01"),
        ("4x6", "红红蓝蓝 1黑2白", "1122 12"),
        ("4x6", "I tried 1122 and got 1 black", "1122 10"),
        ("4x6", "1122: 1 right colour in the right place, 2 right colours in the wrong place", "1122 12"),
        ("4x6", "1122 2 correct, 1 misplaced\n1134 1 correct", "1122 21, 1134 10"),
        ("4x6", "Rory: 1122\nBob: 1 black, 2 white lol 😂", "1122 12"),
        ("digits4", "1234 - 1 bull\n5689 -\n9012 - 2 cows", "1234 10, 5689 00, 9012 02"),
        ("digits4", "cows first\n1234 2 1", "1234 12"),
        ("digits4", "Cows | Bulls\n1234 2 1", "1234 12"),
        ("digits4", "Versuch;Kühe;Bullen\n1234;2;1", "1234 12"),
        ("digits4", "1234 1 bull 2 cows\n5678 1B", "1234 12, 5678 10"),
        ("digits4", "1234 1 strike 1 ball 2 out\n5678 1S", "1234 11, 5678 10"),
        ("digits4", "第1次 1234 1A2B\n第2次 5678 1A0B", "1234 12, 5678 10"),
        ("digits4", "1回目 1234 1H 2B", "1234 12"),
        ("digits4", "[Ann] [오전 10:31] 1234\n[Sam] [오전 10:32] 1볼", "1234 01"),
        (
            "digits4",
            "Ann — Today at 10:31\n1234\nSam — Today at 10:32\n1b 2c\nAnn — Today at 10:33\nso tricky!",
            "1234 12",
        ),
        ("digits4", "[10:31] +44 7700 900123: 1234\n[10:32] Sam: a cow", "1234 01"),
        ("digits4", "1234 1B 2C\n4271 4B\nYou won in 2 guesses!", "1234 12, 4271 40"),
        ("digits4", "Christmas 2026\n1\t1234\t1\t2", "1234 12"),
        ("digits4", "1 1 2 3 4 1 2\n2 5 6 7 8 1 0", "1234 12, 5678 10"),
        ("digits3", "숫자를 입력해주세요 : 123\n1볼 1스트라이크\n숫자를 입력해주세요 : 456\n낫싱", "123 11, 456 00"),
        ("digits3", "Guess #1:\n> 123\nPico\nGuess #2:\n> 345\nFermi Pico", "123 01, 345 11"),
        (
            "digits3",
            "682: One digit is right and in its place\n206: Two digits are right, but both are in the wrong place",
            "682 10, 206 02",
        ),
        ("digits3", "206 Two numbers are correct, but neither is well placed", "206 02"),
        ("digits3", "147 - one digit is right but isn't in the right spot", "147 01"),
        ("digits3", "682 1つの数字が正しく、位置も正しい", "682 10"),
        (
            "digits3",
            "682 숫자 하나가 맞고 위치도 맞다\n123 1스 1볼\n456\n3개의 숫자를 모두 맞히셨습니다! 게임 종료",
            "682 10, 123 11, 456 30",
        ),
        ("digits4", "Guess: 1234\nWrong! 1 bull, 2 cows", "1234 12"),
        ("4x6", "Black = right place, white = wrong place\nrot grün grün gelb – 2x weiß", "1334 02"),
        ("digits3", "206 Two digits are right, one well placed and one misplaced", "206 11"),
        (
            "digits3",
            "682 一个号码正确，而且位置正确\n206 两个号码正确，但是位置都不正确\n738 没有一个号码正确",
            "682 10, 206 02, 738 00",
        ),
        (
            "digits3",
            "682 одна цифра верная и на своём месте\n614 одна цифра верная, но не на своём месте",
            "682 10, 614 01",
        ),
        ("digits3", "682 un chiffre est correct et bien placé\n738 rien n'est correct", "682 10, 738 00"),
    ],
)
def test_more_habits(rules, text, turns):
    assert short(parse_transcript(text, rules).turns) == turns


@pytest.mark.parametrize(
    ("rules", "text", "line", "offered"),
    [
        ("digits4", "0123 1B", 1, {"--notation bc": "0123 10", "--notation ab": "0123 01"}),
        (
            "digits4",
            "Cows and Bulls\n1234 2 1",
            1,
            {"--notation black-first": "1234 21", "--notation white-first": "1234 12"},
        ),
        ("4x6", "1122 --", 1, {"--notation dash-none": "1122 00", "--notation dash-white": "1122 02"}),
        ("digits4", "1234 - 1 bull\n9071 -", 2, {"--notation dash-none": "1234 10, 9071 00"}),
        (
            "digits4",
            "1234 2 right, 1 in the right place",
            1,
            {"--notation right-total": "1234 11", "--notation right-apart": "1234 12"},
        ),
        ("4x6", "0011 1 1", 1, {"--notation from-0": "1122 11", "--rules digits4-repeats": "0011 11"}),
        ("4x6", "AABB 1 1\nAACF 0 1", 1, {"--notation lettered": "1122 11, 1136 01"}),
        (
            "4x6",
            "1234 1 bull\n5678 2 cows",
            2,
            {"--rules digits4": "1234 10, 5678 02", "--rules 4x8": "1234 10, 5678 02"},
        ),
        ("digits4", "517 1A0B\n538 0A1B", 1, {"--rules digits3": "517 10, 538 01", "--rules 3x8": "517 10, 538 01"}),
    ],
)
def test_a_refusal_names_the_options_that_settle_it_and_each_reads_as_offered(rules, text, line, offered):
    with pytest.raises(PegwiseError, match=f"^line {line}: ") as refusal:
        parse_transcript(text, rules)
    assert [short(reading.turns) for reading in refusal.value.readings] == list(offered.values())
    for option, turns in offered.items():
        name, value = option.removeprefix("--").split()
        assert option in refusal.value.detail
        assert short(parse_transcript(text, **{"rules": rules, name: value}).turns) == turns


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann: 1234\nSam: 1 bull\nSam: 5678\nAnn: 2 cows", "line 3: Two people guess"),
        ("Ann: 1234\nSam: 1 bull\nSam: sorry, I meant 2", "line 3: "),
        ("1234\nKrowy: 2\nByki: 1", "line 2: "),
        ("1234 1 bull\n2 cows", "line 2: "),
        ("1234 two digits are correct", "line 1: .* only one of its two counts"),
        ("1234 two are wrong", "line 1: .* only what is wrong"),
        ("1234 1-0\n5678 1-", "line 2: One of the two counts"),
        ("1234 nothing is in the right place", "line 1: .* only one of its two counts"),
        ("Ann: 1234\nSam: 1 bull\nAnn: 5678\nAnn: right", "line 4: "),
        ("Ann: 1234\nSam: correct?", "line 2: "),
        ("Ann: 1234\nSam: 1 bull\nSam: 2 cows*", "line 3: "),
        ("X = right digit wrong place, O = right digit right place\n1234 XXO", "line 1: .* other meanings"),
        ("1234 OXXX\n5678 OOXX", "line 1: It is unclear"),
        ("1234 two right, one in the wrong place", "right-total or --notation right-apart"),
        ("Guess Total Exact\n1234 2 1", "line 1: .* total-first"),
        ("1234 1 bull\nAnswer in the comments", "line 2: This is neither a row nor a reply"),
        ("Started with 1987, which was a dud\n2345 1 bull", r"line 1: (?!.*--rules)"),
        ("1234 3 2", "5 bulls and cows for 4 digits"),
        ("1234 maybe", "Write it like: 1 bull, 0 cows"),
    ],
)
def test_what_could_be_misread_is_refused_in_the_words_of_the_game(text, cause):
    with pytest.raises(PegwiseError, match=cause):
        parse_transcript(text, "digits4")


@pytest.mark.parametrize(("notation", "cause"), [("sideways", "no notation"), ("ab,bc", "not both")])
def test_a_bad_notation_says_why(notation, cause):
    with pytest.raises(PegwiseError, match=cause):
        parse_transcript("", notation=notation)
