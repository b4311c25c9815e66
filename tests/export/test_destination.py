import os

import pytest

from blackjack import BlackjackError
from blackjack.hosts.static.folder import check_replaceable


def test_a_folder_that_cannot_be_made_is_refused_before_the_build(tmp_path, monkeypatch):
    check_replaceable(tmp_path / "new/site")
    (tmp_path / "file").touch()
    with pytest.raises(BlackjackError) as under_a_file:
        check_replaceable(tmp_path / "file/new/site")
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(BlackjackError) as read_only:
        check_replaceable(tmp_path / "new/site")
    assert under_a_file.value.fields["cause"] == read_only.value.fields["cause"] == "unwritable"
