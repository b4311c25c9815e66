"""The samples are what people already have in their browsers and backups: never edit one."""

import json
from pathlib import Path


def sample(name):
    return (Path(__file__).parent / "samples" / f"{name}-v1.json").read_text(encoding="utf-8")


def altered(name, **changes):
    return json.dumps(json.loads(sample(name)) | changes)
