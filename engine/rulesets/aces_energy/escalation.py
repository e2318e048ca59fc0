"""AE-7 and AE-16: what the pilots give the AWACS."""

from engine.rulesets.aces_energy.holdings import take
from engine.rulesets.aces_energy.state import Pilot, SortieTable


def escalate(table: SortieTable, pilot: Pilot, amount: int, rule: str) -> None:
    if mitigated := min(amount, table.now(pilot).has("Mitigate")):
        take(table, pilot, "Mitigate")
        table.tell("mitigate", "AE-16", pilot, "{unit} Mitigates {amount} Escalation", amount=mitigated)
    adjust(table, amount - mitigated, rule)


def adjust(table: SortieTable, amount: int, rule: str) -> None:
    if amount:
        awacs = table.position.awacs
        awacs = table.change(awacs, escalation=awacs.escalation + amount)
        wording = "The AWACS " + ("gains" if amount > 0 else "loses") + " {amount} Escalation, to {escalation}"
        table.tell("escalation", rule, awacs, wording, amount=abs(amount), escalation=awacs.escalation)
