import os
import runpy
import shutil
import subprocess
import tomllib
import venv

import pytest

from tests.rig.server import ROOT


def test_requirements_txt_lists_the_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not line.startswith("#")] == project["dependencies"]


@pytest.mark.skipif(os.name == "nt", reason="On Windows, .venv holds a copy and no link.")
def test_a_venv_whose_python_has_gone_is_made_afresh(tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    venv.create(tmp_path / ".venv", symlinks=True)
    for link in (tmp_path / ".venv/bin").glob("python*"):
        link.unlink()
        link.symlink_to(tmp_path / "uninstalled")
    really_call = subprocess.call

    def without_installing(command, **options):
        return really_call([command[0], "-c", ""] if "install" in command else command, **options)

    monkeypatch.setattr(subprocess, "call", without_installing)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    runpy.run_path(str(tmp_path / "run.py"))["install"]("")
    assert really_call([tmp_path / ".venv/bin/python", "-c", ""]) == 0
