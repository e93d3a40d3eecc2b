"""Writing a game in every way that people do."""

from hypothesis import strategies as st

_WORDS = ["red", "blue", "green", "yellow", "orange", "purple", "cyan", "magenta", "tan", "blank"]
NAMES = dict(zip("123456789_", _WORDS, strict=True))
LETTERS = dict(zip("123456789_", "RBGYOPCMT_", strict=True))
EMOJI = dict(zip("123456", "🔴🔵🟢🟡🟠🟣", strict=True))
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
PIECES = ["1122", "0123", "red", "b", "w", "A", "1", "0", "9", "-", "+", ",", ";", " ", "\t", "\n", '"', "|", "#", "_"]
PIECES += ["guess", "black", "white", "result", "no", "⚫", "🐄", "win", "x", ".", "\r", "²", "٣", "\0", "\ud800"]


def either_order(black, white, between=" "):
    return [lambda b, w: black(b) + between + white(w), lambda b, w: white(w) + between + black(b)]


REPLIES = [
    "{} {}".format,
    "{}-{}".format,
    "({}, {})".format,
    "{}/{}".format,
    *either_order("{}A".format, "{}B".format, ""),
    *either_order("{}B".format, "{}C".format, ""),
    *either_order("{}b".format, "{}w".format),
    *either_order("b{}".format, "w{}".format),
    *either_order("+{}".format, "-{}".format),
    *either_order("{} black".format, "{} white".format, ", "),
    *either_order("{} bulls".format, "{} cows".format, " and "),
    *either_order("black: {}".format, "white: {}".format),
    lambda b, w: ", ".join(f"{n} {name}" for n, name in ((b, "black"), (w, "white")) if n) or "nothing",
    lambda b, w: "⚫" * b + "⚪" * w or "-",
    lambda b, w: "🐄" * w + "🐂" * b or "none",
    lambda b, w: "●" * b + "○" * w or "0",
]


def spellings(rules):
    ways = [lambda code: code, " ".join, ",".join]
    if not rules.digits:
        for table, joints in ((LETTERS, ["", " "]), (NAMES, [" ", ", ", "-"]), (EMOJI, ["", " "])):
            if set(rules.symbols) <= set(table):
                ways += [
                    lambda code, t=table, j=joint: j.join(t.get(symbol, symbol) for symbol in code) for joint in joints
                ]
    return st.sampled_from(ways)


@st.composite
def _free_lines(draw, rules, turns):
    spell = draw(spellings(rules))
    pins = [lambda b, w: "B" * b + "W" * w or "-"] * (not rules.digits)
    reply = draw(st.sampled_from(REPLIES + pins))
    between = draw(st.sampled_from([" ", "\t", ": ", " = ", " -> ", " → ", " | ", "; ", ", ", " - "]))
    number = draw(st.sampled_from(["", "{}. ", "{}) ", "Guess {}: ", "({}) ", "#{} "]))
    return [number.format(row) + spell(code) + between + reply(b, w) for row, (code, b, w) in enumerate(turns, 1)]


@st.composite
def _table_lines(draw, rules, turns):
    spell = draw(spellings(rules))
    black, white = draw(
        st.sampled_from([("Black", "White"), ("Bulls", "Cows"), ("A", "B"), ("Black pins", "White pins")])
    )
    columns = draw(st.permutations(["Guess", black, white, *draw(st.sampled_from([[], ["#"], ["Row", "Notes"]]))]))
    delimiter, quoted = draw(st.sampled_from(",;\t|")), draw(st.booleans())

    def line(cells):
        return delimiter.join(f'"{cell}"' if quoted or delimiter in str(cell) else str(cell) for cell in cells)

    table = [line(columns)]
    for row, (code, b, w) in enumerate(turns, 1):
        cells = {"Guess": spell(code), black: b, white: w, "#": row, "Row": row, "Notes": "tricky, 2 of them"}
        table.append(line(cells[column] for column in columns))
    return table


def lines(rules, turns):
    return _free_lines(rules, turns) | _table_lines(rules, turns)


@st.composite
def texts(draw, rules, turns):
    rows = draw(lines(rules, turns))
    rows.insert(draw(st.integers(0, len(rows))), draw(st.sampled_from(["", "  ", ";;", ",,", "-----"])))
    titles = draw(
        st.sampled_from([[], ["Sunday’s game"], ["Bulls and Cows", "2026-03-10", ""], ["Café final, Game 3"]])
    )
    text = draw(st.sampled_from(["\n", "\r\n", "\r"])).join(titles + rows)
    text = draw(st.sampled_from([str, str.upper, str.lower, lambda plain: plain.translate(FULL_WIDTH)]))(text)
    encoding = draw(st.sampled_from([None, "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]))
    try:
        return text.encode(encoding) if encoding else text
    except UnicodeEncodeError:
        return text
