"""`blackjack export`: write the app as a static site."""

import sys
from pathlib import Path

from blackjack.commands import console
from blackjack.commands.arguments import Call
from blackjack.hosts.static.site import export


def run(call: Call) -> int:
    if len(call.words) > 1:
        raise call.usage_error("extra", call.words[1])
    if not call.words or not call.words[0].strip():
        raise call.usage_error("missing_option", call.t("export.command.folder"))
    folder = Path(call.words[0])
    # Progress goes to standard error, so that what is piped holds only the result.
    site = export(folder, call.t, lambda step: print(step, file=sys.stderr, flush=True))
    size = sum(map(len, site.files.values()))
    if call.has("--json"):
        written = {"folder": str(folder.resolve()), "version": site.version}
        console.say_json(written | {"files": len(site.files), "bytes": size})
        return 0
    quoted = f'"{folder}"' if " " in str(folder) else folder
    console.say(
        call.t("export.command.done", folder=folder, megabytes=call.t.number(size / 1e6, 1)),
        call.t("export.command.try_it", folder=quoted),
        call.t("export.command.needs_https"),
    )
    return 0
