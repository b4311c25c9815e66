"""A QR code for the terminal, dark on light whatever the terminal's own colours."""

from itertools import zip_longest

_BLACK_ON_WHITE, _ON_BLACK, _ON_WHITE, _RESET = "\x1b[30;107m", "\x1b[40m", "\x1b[107m", "\x1b[0m"
_BY_DARK_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def terminal_qr_code(text: str, can_draw_blocks: bool) -> str:
    import segno

    rows = [list(row) for row in segno.make(text, micro=False).matrix_iter(border=2)]
    if can_draw_blocks:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        halves = ((_BY_DARK_HALVES[each] for each in zip(*pair, strict=True)) for pair in pairs)
        lines = [_BLACK_ON_WHITE + "".join(line) for line in halves]
    else:
        lines = ["".join(f"{_ON_BLACK if dark else _ON_WHITE}  " for dark in row) for row in rows]
    return "\n".join(line + _RESET for line in lines)
