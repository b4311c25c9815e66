"""`blackjack odds`: the chance of the point by standing and by hitting."""

from blackjack.commands import console
from blackjack.commands.arguments import Call
from blackjack.commands.hands import notes, read_cards_only
from blackjack.engine.hand import Hand
from blackjack.engine.oddities import table_oddities
from blackjack.odds import Chances, chances
from blackjack.text import sentences
from blackjack.text.catalogue import Words
from blackjack.text.odds_sentences import advice


def run(call: Call) -> int:
    t = call.t
    up = read_cards_only(call, call.required("--up"), "--up")
    hand = read_cards_only(call, " ".join(call.words), t("hand.player"))
    seen = Hand()
    if typed := call.options.get("--seen"):
        seen = read_cards_only(call, typed, "--seen")
    odds = chances(hand, up, seen=seen, rules=call.rules)
    if call.has("--json"):
        console.say_json(
            {
                "stand": odds.stand,
                "hit": odds.hit,
                "best": odds.best,
                "bust_next": odds.bust_next,
                "dealer": {str(final): chance for final, chance in odds.dealer.items()},
            }
        )
        return 0
    console.say(
        advice(t, odds),
        _position(t, hand, up, seen),
        t("cli.odds.bust_next", chance=t.percent(odds.bust_next, 1)),
        *_dealer_table(t, odds),
        *notes(call, table_oddities([hand])),
    )
    return 0


def _position(t: Words, hand: Hand, up: Hand, seen: Hand) -> str:
    return t(
        "cli.odds.position_with_seen" if seen else "cli.odds.position",
        cards=sentences.card_names(t, hand),
        total=sentences.total_phrase(t, hand),
        up=sentences.card_names(t, up),
        seen=sentences.card_names(t, seen),
    )


def _dealer_table(t: Words, odds: Chances) -> list[str]:
    rows = [
        f"  {t('cli.odds.bust') if final == 'bust' else final:<8}{t.percent(chance, 1):>8}"
        for final, chance in odds.dealer.items()
    ]
    return [t("cli.odds.dealer_ends"), *rows]
