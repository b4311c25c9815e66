"""The samples are what people already have in their browsers and backups: never edit one."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def sample(name, version=1):
    return (SAMPLES / f"{name}-v{version}.json").read_text(encoding="utf-8")


def newest_version(name):
    return len(list(SAMPLES.glob(f"{name}-v*.json")))


def altered(name, from_version=1, /, **changes):
    return json.dumps(json.loads(sample(name, from_version)) | changes)
