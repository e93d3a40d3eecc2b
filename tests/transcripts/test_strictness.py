"""What the reader does not guess at, and the likenesses of it that it reads."""

import json

import pytest

from pegwise import PegwiseError, parse_transcript
from pegwise.transcripts.lines.stamps import without_stamps
from pegwise.transcripts.tokens.marks import marks_of, split_marks
from tests.support import plain

DRAFTS = json.loads((plain.DATA / "transcripts-drafts.json").read_text(encoding="utf-8"))["cases"]
MARK_LETTERS = {"green": "G", "yellow": "Y", "gray": "."}


def short(turns):
    def reply(turn):
        return "".join(map(MARK_LETTERS.get, turn.marks)) if turn.marks else f"{turn.black}{turn.white}"

    return ", ".join(f"{turn.guess} {reply(turn)}" for turn in turns)


@pytest.mark.parametrize("case", DRAFTS, ids=[case["kind"] for case in DRAFTS])
def test_a_text_for_a_draft_is_read_rightly_or_refused(case):
    try:
        read = parse_transcript(case["text"], case["rules"])
    except PegwiseError as error:
        assert error.line
    else:
        assert [[turn.guess, turn.black, turn.white] for turn in read.turns] == case["turns"]


TWO_GAMES = {"one-game": "1234 10, 5678 02"}


@pytest.mark.parametrize(
    ("rules", "text", "cause", "readings"),
    [
        (
            "digits4",
            "1234 3 correct, 1 in the right place\n5678 1 correct",
            "line 1: The count of what is right",
            {"right-total": "1234 12, 5678 01", "right-apart": "1234 13, 5678 01"},
        ),
        (
            "4x6",
            "1122 1 right place, 1 right colour\n1344 2 right colour",
            "line 1: The count of what is right",
            {"right-total": "1122 10, 1344 02", "right-apart": "1122 11, 1344 02"},
        ),
        ("digits4", "1234 3 correct, 2 in place\n5678 1 correct", "line 1: ", {"right-total": "1234 21, 5678 01"}),
        ("4x6", "1122 2 correct, 1 misplaced\n1344 2 right colour", "line 2: .* only one of its two", {}),
        ("4x6", "1234 4 right colours", "line 1: .* only one of its two", {}),
        ("4x6", "1234 right colours", "line 1: .* only one of its two", {}),
        ("digits4", "2098 1A0B 2 correct", "line 1: .* remark", {}),
        ("digits4", "1234 1 bull (3 misplaced)", "line 1: .* remark", {}),
        ("digits4", "1234 1 bull, 3 is misplaced", "line 1: .* remark", {}),
        (
            "digits4",
            "1234 1 cow // 2 correct",
            "line 1: .* remark",
            {"right-total": "1234 11", "right-apart": "1234 21"},
        ),
        (
            "4x6",
            "1344 -\n3526 +—",
            "line 2: A long dash",
            {"long-dash-two": "1344 01, 3526 12", "long-dash-one": "1344 01, 3526 11"},
        ),
        (
            "4x6",
            "1344 — +-\n3526 — —",
            "line 2: A long dash",
            {"long-dash-two": "1344 11, 3526 02", "long-dash-one": "1344 11, 3526 01"},
        ),
        ("4x6", "красный красный синий синий — 2б", "line 1: .* white", {"бк": "1122 20", "чб": "1122 02"}),
        ("4x6", "rouge rouge bleu bleu 1b", "line 1: .* white", {"bw": "1122 10", "nb": "1122 01"}),
        (
            "4x6",
            "1122 1 negro 1 blanco\n1344 1b",
            "line 2: .* white",
            {"bw": "1122 11, 1344 10", "nb": "1122 11, 1344 01"},
        ),
        ("digits4", "Fox:\n1234 1 0\nWren:\n5678 0 2", "line 4: Two people", TWO_GAMES),
        ("digits4", "Fox Today at 9:01\n1234 1 0\nWren Today at 9:02\n5678 0 2", "line 4: Two people", TWO_GAMES),
        ("digits4", "Fox  9:01 AM\n1234 1 0\nWren  9:02 AM\nhmm\n5678 0 2", "line 5: Two people", TWO_GAMES),
        ("digits4", "Fox\n9:01\n1234\nWren\n9:02\n1 bull\n5678\nFox\n9:03\n2 cows\nWren", "line 7: Two", TWO_GAMES),
        ("digits4", "Who,Guess,Bulls,Cows\nFox,1234,1,0\nWren,5678,0,2", "line 3: Two people", TWO_GAMES),
        ("digits4", "Guess;A;B;Player\n1234;1;0;fox\n5678;0;2;wren\n1357;0;0;fox", "line 3: Two people", None),
        ("digits4", "Fox\n1234 1 0\nWren\n5678 0 2", "line 3: Two people", {}),
        ("digits4", "Sunday\nPalpite 572 deu nada bom", "line 2: .* no row was found", {}),
        ("4x6", "rosso rosso blu blu: 1 nero", "line 1: .* no row was found", {}),
        ("digits4", "Mastermind 3/10\n🟩🟨⬛⬛", "line 2: .* no row was found", {}),
        ("digits4", "2024 1b\n1234 1 0", "line 1: ", None),
        (
            "digits4",
            "1234 🟩🟨⬜⬜\n5678 ⬛⬛⬛⬛",
            "line 2: These squares",
            {"squares-gray": "1234 GY.., 5678 ....", "squares-pins": "1234 GY.., 5678 40"},
        ),
        ("digits4", "1234 🟩🟨⬛⬛\n5678 ⬛⬜", "line 2: These squares", {"squares-pins": "1234 GY.., 5678 11"}),
        ("digits4", "1234 🟧⬛⬛⬛", "line 1: Apps give", {}),
        ("digits4", "1234 🟩🟧⬛⬛", "line 1: Apps give", {}),
        ("digits4", "1234 🟩🟨⬛", "line 1: .* one mark for each place", {}),
        ("digits4", "1234 2 bulls 🟩🟨⬛⬛", "line 1: .* agree", {}),
        ("4x6", "🟥🟦🟩🟨🟩🟨⬛⬛", "line 1: .* where the guess ends", {}),
    ],
)
def test_a_refusal_has_the_line_the_cause_and_the_notations_that_settle_it(rules, text, cause, readings):
    with pytest.raises(PegwiseError, match=cause) as refusal:
        parse_transcript(text, rules)
    offered = {offer.notation: short(offer.turns) for offer in refusal.value.readings if offer.rules == rules}
    assert readings is None or offered == readings
    for notation, turns in offered.items():
        assert short(parse_transcript(text, rules, notation=notation).turns) == turns


@pytest.mark.parametrize(
    "text",
    [
        "🟥🟦🟩 🟩🟩🟨⬛⬛",
        "🟥🟦🟩🟨🟩 🟩⬛⬛",
        "🟥🟦 🟩🟩🟨⬛⬛⬛",
        "🟥 🟦 🟩 🟨 🟩 | 🟩 ⬛ ⬛",
        "🟥🟦🟩🟨\n🟩🟨🟨🟩",
        "red blue green yellow\ngreen yellow yellow green",
        "red blue green: green yellow gray gray",
        "3344 (green green yellow yellow)",
        "RRXB 🟩🟨🟨🟨",
        "RRXB green yellow gray gray",
    ],
)
def test_a_guess_and_its_marks_never_borrow_from_each_other(text):
    with pytest.raises(PegwiseError, match=r"^line 1: "):
        parse_transcript(f"{text}\n1122 1 1")


@pytest.mark.parametrize(
    ("rules", "text", "turns"),
    [
        ("4x6", "1122 2 right place, 1 right colour\n1344 2 right colour", "1122 21, 1344 02"),
        ("digits4", "2098 1A0B (1 correct)", "2098 10"),
        ("digits4", "1234 1 bull (2 cows)", "1234 12"),
        ("4x6", "1122 +––\n1344 –", "1122 12, 1344 01"),
        ("4x6", "1122 — +--\n1344 — -", "1122 12, 1344 01"),
        ("4x6", "1122 1 black\n3344 —", "1122 10, 3344 00"),
        ("4x6", "1122 1ч 1б\n1344 2б", "1122 11, 1344 02"),
        ("4x6", "rouge rouge bleu bleu 1n 1b\n1344 2b", "1122 11, 1344 02"),
        ("4x6", "rot rot blau blau 1b", "1122 10"),
        ("digits4", "Fox:\n1234\nWren:\n1 bull\nFox:\n5678\nWren:\n2 cows", "1234 10, 5678 02"),
        ("digits4", "Yesterday 10:31\n1234 1 0\nToday 10:45\n5678 0 2", "1234 10, 5678 02"),
        ("digits4", "Day,Guess,A,B,Notes\nMonday,1234,1,0,Nice\nFriday,5678,0,2,Hmm", "1234 10, 5678 02"),
        ("digits4", "Sunday’s game\nGuess,Bulls,Cows", ""),
        ("digits4", "Christmas 2031\nFinal of 1999 at home\nMastermind 4/15\n1234 1 0", "1234 10"),
        ("digits4", "[25/12, 19:01] Fox: 1234\n[25/12, 19:01] Wren: 1 bull", "1234 10"),
        ("digits3", "123\n3스트라이크\n3개의 숫자를 모두 맞히셨습니다!\n게임 종료", "123 30"),
        ("digits4", "5678 ⬛⬛⬛⬛\n1234 🟩🟨⬛⬛\n1390 1 1", "5678 ...., 1234 GY.., 1390 11"),
        ("digits4", "1234 ⬛⬜\n5678 ⬛⬛⬛⬛", "1234 11, 5678 40"),
        ("digits4", "1234 🟧🟦⬜⬜\n1567 🟧⬜⬜⬜", "1234 GY.., 1567 G..."),
        ("digits4", "1234: grün, gelb, grau, grau\nAnn: 5678\nSam: grey grey grey grey", "1234 GY.., 5678 ...."),
        ("digits4", "Guess,Result,,,\n1234,🟩,🟨,⬛,⬛", "1234 GY.."),
        ("4x6", "🟥🟦🟩🟨 🟩🟨🟨🟩\n🟥🟦🟩🟪\n🟩🟨⬛⬛", "1234 GYYG, 1236 GY.."),
        ("4x6", "RBGY\n🟩🟨🟨🟩", "1234 GYYG"),
        ("4x6", "1. 1123 (red red blue green): 1 black, 1 white (green gray yellow gray); 9 codes left", "1123 G.Y."),
    ],
)
def test_what_is_certain_is_read(rules, text, turns):
    assert short(parse_transcript(text, rules).turns) == turns


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["1122 1 1", "1122 ⚫⚪", "1122 🟩⬛🟨⬛", "Grün\nRRBB 1×⚫ 1×⚪", "1122 1ч 1б"])
def test_even_one_short_row_is_decoded(text, encoding):
    assert parse_transcript(text.encode(encoding)) == parse_transcript(text)


@pytest.mark.parametrize("text", ["1122 1 weiß", "1122 – 1 1", "Café\n• 1122 1 mal placé"])
def test_and_so_is_one_from_windows(text):
    assert parse_transcript(text.encode("cp1252")) == parse_transcript(text)


def test_stamps_become_as_many_spaces():
    assert without_stamps("[25/12, 9:01 pm] fox: 1234 1/2") == "[     ,        ] fox: 1234 1/2"


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (": 🟩🟨⬜", ("green", "yellow", "gray")),
        ("gray, grey, green", ("gray", "gray", "green")),
        ("🟧🟦⬛", ("green", "yellow", "gray")),
        ("123 🟩🟨", ("green", "yellow")),
        ("🟧⬛⬛", None),
        *((text, ()) for text in ("", "⬛⬛⬜", "🟩 🟨⬛")),
    ],
)
def test_a_run_of_marks(text, marks):
    signs = split_marks(text)[1]
    assert marks_of(signs, frozenset(signs)) == marks
