"""What to say about a mistake: its name, general advice, and where it went wrong here."""

from blackjack.engine.hand import Hand
from blackjack.teaching.quiz.answers import answer_by
from blackjack.teaching.quiz.miscounts import Miscount
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.question import Question
from blackjack.teaching.quiz.rulebook import RIGHT_RULES, Rulebook, total_to_beat
from blackjack.teaching.quiz.topics import Topic
from blackjack.teaching.quiz.wrong_rules import WRONG_RULES
from blackjack.text.catalogue import Words


def mistake_name(t: Words, mistake: Mistake) -> str:
    return t(f"mistakes.{mistake}.name")


def mistake_advice(t: Words, mistake: Mistake) -> str:
    return t(f"mistakes.{mistake}.advice")


def correction(t: Words, question: Question, choice: str, mistake: Mistake) -> str:
    """Answers `mistake`, which must be one that leads to `choice`."""
    rulebook = next(each for each in WRONG_RULES[mistake] if answer_by(each, question) == choice)
    key = f"mistakes.{mistake}.here"
    if isinstance(rulebook, Miscount):
        hand = next((h for h in question.hands if rulebook.total(h) != h.total), None)
        if hand is None:  # The miscounted hand is one imagined, or one the dealer had earlier.
            return mistake_advice(t, mistake)
        recount = t(key, total=hand.total, wrong=rulebook.total(hand))
        return f"{_whose(t, question, hand)} {recount}" if len(question.hands) > 1 else recount
    if mistake.step.lesson is Topic.DEALER_RULE:
        dealer = _misplayed_dealer(rulebook, question)
        return t(key, dealer=dealer.total, player=total_to_beat(question.players))
    if mistake.step.lesson is Topic.SCORING:
        player = _misjudged_player(rulebook, question)
        return t(key, dealer=question.dealer_hand.total, player=player.total)
    hand = question.hand
    return t(key, total=hand.total, low=hand.low_total, high=hand.high_total)


def _whose(t: Words, question: Question, hand: Hand) -> str:
    if hand not in question.players:
        return t("quiz.look_at.dealer")
    key = "numbered_player" if len(question.players) > 1 else "player"
    return t(f"quiz.look_at.{key}", number=question.players.index(hand) + 1)


def _misplayed_dealer(rulebook: Rulebook, question: Question) -> Hand:
    """The dealer's hand at the last point where the wrong rule parts from the right one."""
    players, dealer, rules = question.players, question.dealer_hand, question.rules
    return next(
        hand
        for hand in (dealer.first(count) for count in range(len(dealer), 0, -1))
        if rulebook.dealer_draws(hand, players, rules)
        != RIGHT_RULES.dealer_draws(hand, players, rules)
    )


def _misjudged_player(rulebook: Rulebook, question: Question) -> Hand:
    players, dealer, rules = question.players, question.dealer_hand, question.rules

    def verdicts(book: Rulebook) -> list[object]:
        outcomes = (book.outcome(player, dealer, rules) for player in players)
        return list(zip(outcomes, book.scores(players, dealer, rules), strict=True))

    compared = zip(players, verdicts(rulebook), verdicts(RIGHT_RULES), strict=True)
    return next(player for player, believed, right in compared if believed != right)
