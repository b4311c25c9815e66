"""Says how typed text was read, and answers its question."""

from blackjack.engine.house_rules import HouseRules
from blackjack.notation import Reading, Topic
from blackjack.text import sentences
from blackjack.text.catalogue import Words


def read_as(t: Words, reading: Reading) -> str:
    """ "Read as: ace, 6. Question: is it soft 17?" """
    cards, claim = sentences.card_names(t, reading.hand), reading.claim
    if claim is None:
        return t("typed.read_as", cards=cards)
    group = "question" if claim.total is None else "question_with_total"
    question = t(f"typed.{group}.{claim.topic}", total=claim.total)
    return t("typed.read_as_question", cards=cards, question=question)


def answer(t: Words, reading: Reading, rules: HouseRules | None = None) -> str | None:
    """ "Yes." or "No.", then the reason. None when nothing was asked."""
    if reading.claim is None:
        return None
    hand, topic = reading.hand, reading.claim.topic
    holds = reading.claim.holds(hand, rules)
    total = sentences.total_sentence(t, hand)
    if topic in (Topic.DRAWS, Topic.STANDS):
        reasons = [sentences.verdict(t, hand, rules), sentences.dealer_reason(t, hand, rules)]
    elif topic is Topic.BLACKJACK:
        reasons = [total, t("typed.blackjack")]
    elif topic is Topic.BUST and not holds:
        reasons = [total, t("typed.not_bust", total=hand.total)]
    elif hand.is_bust:
        reasons = [sentences.kind_reason(t, hand)]
    elif topic in (Topic.SOFT, Topic.HARD) or hand.aces:
        reasons = [total, sentences.kind_reason(t, hand)]
    else:
        reasons = [t("typed.adds_up", total=hand.total)]
    return " ".join([t("typed.yes" if holds else "typed.no"), *reasons])
