"""Runs this folder's scripts in Node.js, on files that are given and returned in memory."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.engine.errors import BlackjackError
from blackjack.hosts.static.archives import Files, from_folder, to_folder

FOLDER = Path(__file__).parent


def find_node() -> str:
    if node := shutil.which("node"):
        return node
    raise BlackjackError("export", cause="no_npm")


def run_node(script: str, files: Files) -> Files:
    """`script` is one of `files`. Gives back what it writes to the folder `out`."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        to_folder(folder, files)
        (folder / "out").mkdir()
        done = subprocess.run(
            [find_node(), script],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()[-20:]
            reason = "\n".join(line[:200] for line in said)
            raise BlackjackError("export", cause="not_built", reason=reason)
        return from_folder(folder / "out")


def own_files(*names: str) -> Files:
    return {name: (FOLDER / name).read_bytes() for name in names}
