"""How long the command line takes to answer, beside a bare Python and `import streamlit`."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

ROUNDS = 21
BARE, STREAMLIT = "python -c pass", "import streamlit"
# What the installed `blackjack` script does.
_SCRIPT = ["-c", "import sys; from blackjack.cli import main; sys.exit(main())"]
RUNS = {
    BARE: ["-c", "pass"],
    "blackjack check": [*_SCRIPT, "check", "is A 6 soft 17?"],
    "blackjack check --json": [*_SCRIPT, "check", "A 6", "--json"],
    "blackjack score": [*_SCRIPT, "score", "--dealer", "10 8", "K 9", "9 9"],
    "blackjack odds": [*_SCRIPT, "odds", "10 6", "--up", "K"],
    STREAMLIT: ["-c", "import streamlit"],
}


def seconds(arguments: list[str], bytecode_folder: str) -> float:
    # An installed package has its bytecode, whatever this shell says about writing it.
    environment = os.environ | {
        "PYTHONPYCACHEPREFIX": bytecode_folder,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    return perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        # Taking turns spreads the machine's noise evenly. The first round only warms up.
        _, *rounds = [
            {name: seconds(arguments, folder) for name, arguments in RUNS.items()}
            for _ in range(1 + ROUNDS)
        ]
    typical = {name: median(times[name] for times in rounds) for name in RUNS}
    print(f"{f'median of {ROUNDS}':<24}{'ms':>8}{'x bare':>9}{'x streamlit':>13}")
    for name, time in typical.items():
        bare, streamlit = time / typical[BARE], time / typical[STREAMLIT]
        print(f"{name:<24}{time * 1000:>8.1f}{bare:>9.1f}{streamlit:>13.2f}")


if __name__ == "__main__":
    main()
