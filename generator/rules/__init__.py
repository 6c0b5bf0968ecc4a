"""The rules checker: do the counts add up?"""

from generator.deck.scope import DeckScope
from generator.diagnostics import Problems
from generator.expressions.budget import Budget
from generator.rules.checks import run_checks
from generator.rules.dealing import check_deal
from generator.rules.totals import check_totals
from generator.rules.verdicts import Verdict, report_failures


def check_rules(scope: DeckScope, problems: Problems) -> list[Verdict]:
    """Report every rule that fails, and return all that were tested."""
    with Budget().in_use():
        verdicts = [*check_totals(scope.deck, problems), *check_deal(scope.deck, problems)]
        verdicts += run_checks(scope.deck.checks, scope, problems)
    report_failures(verdicts, problems)
    if scope.deck.complete and not scope.deck.total:
        message = "every count is 0, so there is nothing to print"
        hint = "give some card a count of 1 or more"
        problems.error("no-cards", message, hint, scope.deck.places.start)
    return verdicts
