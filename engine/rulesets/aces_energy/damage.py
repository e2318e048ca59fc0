"""AE-29: damage to the enemy."""

from engine.rulesets.aces_energy import harm, objectives
from engine.rulesets.aces_energy.state import Enemy, Pilot, SortieTable


def wound(table: SortieTable, enemy: Enemy, amount: int, rule: str, by: Pilot | None = None) -> bool:
    """Damage that has already met its armour. Returns whether it destroyed the unit."""
    enemy = table.now(enemy)
    if not enemy.in_play:
        return False
    enemy = table.change(enemy, hp=max(0, enemy.hp - amount), hidden=enemy.hidden and not amount)
    wording = "{unit} takes {amount} damage: {hp} HP left" if amount else "{unit} takes no damage"
    table.tell("damage", rule, enemy, wording, amount=amount, hp=enemy.hp, by=by.name if by else "")
    if enemy.hp:
        return False
    if by:
        table.change(by, kills=table.now(by).kills + 1)
    table.tell("destroyed", "AE-29", enemy, "{unit} is destroyed", by=by.name if by else "")
    remove(table, enemy, "destroyed")
    return True


def remove(table: SortieTable, enemy: Enemy, status: str) -> None:
    table.change(enemy, status=status, charge=0, hidden=False, baited_by=None)
    harm.release(table, enemy.id)
    objectives.settle(table)
