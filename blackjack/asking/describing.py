"""Says how a question was read, and what is odd about its cards."""

from blackjack.asking.table import Holding, Table
from blackjack.asking.terms import Sense, Term
from blackjack.engine.hand import Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.oddities import table_oddities
from blackjack.text import sentences
from blackjack.text.catalogue import Words


def player_names(t: Words, table: Table) -> list[str]:
    """As typed, or else "You", "Player" or "Player 2"."""
    key = "hand.numbered_player" if len(table.players) > 1 else "hand.player"
    return [
        held.name or t("ask.you" if held.is_asker else key, number=number)
        for number, held in enumerate(table.players, start=1)
    ]


def holding_words(t: Words, held: Holding) -> str:
    """ "king, 9", "soft 17", "over 21" or "hard 16, then 5"."""
    cards = sentences.card_names(t, held.cards)
    if held.is_all_cards:
        return cards
    if held.stated is None:
        return t("ask.over_21")
    is_plain = held.stated_kind in (None, Kind.BUST)
    total = (
        str(held.stated) if is_plain else t(f"hand.phrase.{held.stated_kind}", total=held.stated)
    )
    return t("ask.total_then_cards", total=total, cards=cards) if cards else total


def read_as(t: Words, table: Table, question: str = "", terms: list[Term] | None = None) -> str:
    """ "Read as: Mum: 20. Dealer: 10, 8. Question: who gets a point?" """
    names = [*player_names(t, table), t("hand.the_dealer")]
    parts = [
        t("ask.holding", name=name, held=holding_words(t, held))
        for name, held in zip(names, table.holdings, strict=False)
    ]
    if len(table.holdings) == len(table.players) == 1 and not table.players[0].name:
        parts = [holding_words(t, table.players[0])]
    key = "typed.read_as_question" if question else "typed.read_as"
    said = t(key, cards="; ".join(parts), question=question)
    asides = [t("ask.quoted", text=term.text) for term in terms or () if term.means(Sense.ASIDE)]
    return f"{said} {t('ask.left_out', parts=', '.join(asides))}" if asides else said


def notes(t: Words, table: Table, rules: HouseRules) -> tuple[str, ...]:
    players = [held.cards for held in table.players if held.is_all_cards]
    dealer = table.dealer.cards if table.dealer.is_all_cards else Hand()
    oddities = table_oddities(players, dealer, rules)
    return tuple(sentences.oddity_message(t, oddity) for oddity in oddities)
