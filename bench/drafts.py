"""Whether a draft's cost is linear in its text: the time for each KiB, at four sizes of each kind of text."""

import statistics
import timeit
from functools import partial

from pegwise import draft_transcript

SIZES = (8, 16, 32, 63)
TEXTS = {
    "clean rows": "1234 1 bull, 2 cows\n5678 0 bulls, 1 cow\n",
    "foreign sentences": "1234 - Um algarismo certo na posição certa\n5678 - Nenhum algarismo certo\n",
    "a chat": "[25/12, 19:01] Fox: ok 1234\n[25/12, 19:02] Wren: 1 cow\n[25/12, 19:03] Wren: 5678?\n",
    "one long line": "then 1234 got 1 bull and 5678 got 2 cows, ",
    "no guess": "nothing to see here, only words and 12 numbers\n",
    "digits and commas": "1,2,3,",
}


def milliseconds_per_kib(piece: str, kib: int) -> float:
    text = piece * (kib * 1024 // len(piece.encode()))
    return statistics.median(timeit.repeat(partial(draft_transcript, text, "digits4"), number=1, repeat=5)) * 1000 / kib


def main() -> None:
    print(f"| ms for each KiB | {' | '.join(f'{kib} KiB' for kib in SIZES)} |")
    for name, piece in TEXTS.items():
        print(f"| {name} | {' | '.join(f'{milliseconds_per_kib(piece, kib):.1f}' for kib in SIZES)} |")


if __name__ == "__main__":
    main()
