"""Names in scripts whose letters carry combining marks."""

import unicodedata

import pytest

from pegwise import PegwiseError, parse_transcript, suggest
from pegwise.web.links.letters import plain_name

BOARDS = {
    "Hindi": "लाल नीला हरा पीला नारंगी बैंगनी",
    "Thai": "แดง น้ำเงิน เขียว เหลือง ส้ม ม่วง",
    "Tamil": "சிவப்பு நீலம் பச்சை மஞ்சள் ஆரஞ்சு ஊதா",
    "Arabic": "أَحْمَر أَزْرَق أَخْضَر أَصْفَر بُرْتُقَالِي بَنَفْسَجِي",
    "Yoruba": "pupa aró ewé òféèfé ọsàn àlùkọ̀",
    "Turkish": "KIRMIZI MAVİ YEŞİL SARI TURUNCU MOR",
    "decomposed Vietnamese": unicodedata.normalize("NFD", "đỏ lam lục vàng cam tím"),
}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("row", ["{0} {1} {1} {5}: 1 2", "1. {0}, {1}, {1}, {5} 1b2w", "Ann: {0} {1} {1} {5}\nBo: 1 2"])
def test_a_boards_colours_may_be_named_in_any_script(board, row):
    names = board.split()
    (turn,) = parse_transcript(row.format(*names), colours=names).turns
    assert (turn.guess, turn.black, turn.white) == ("1226", 1, 2)
    assert suggest([(" ".join(names[:4]), 1, 1)], colours=",".join(names)).turns[0].guess == "1234"


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_short_row_of_them_is_refused_and_not_taken_for_a_speaker(board):
    names = board.split()
    with pytest.raises(PegwiseError, match="line 1"):
        parse_transcript(f"{names[1]} {names[5]}: 1122 1 0", colours=names)


@pytest.mark.parametrize("name", ["\u093e", "\u0301a", "ला1", "ला-ल", ""])
def test_a_name_is_still_one_word_that_starts_with_a_letter(name):
    with pytest.raises(PegwiseError, match="cannot name a colour"):
        parse_transcript("", "4x2", ["red", name])


@pytest.mark.parametrize("name", ["Ann", "सीता", "น้ำผึ้ง"])
@pytest.mark.parametrize("frame", ["12:30\t{}\t", "[12:30] {}: "])
def test_a_speaker_may_be_named_in_any_script(name, frame):
    assert parse_transcript(frame.format(name) + "1122 1 0").turns[0].guess == "1122"


def test_a_long_name_is_not_cut_between_a_letter_and_its_marks():
    assert plain_name("क" + "की" * 8) == "क" + "की" * 7
