"""What a pilot adds to a roll, and rolling it with Bennies at hand (SS-9 to SS-12, SS-18)."""

from msgspec.structs import replace

from engine.events import Fact
from engine.rolls import Modifier, Term, Throw, counted
from engine.rulesets.savage_skies.data import SkillDie
from engine.rulesets.savage_skies.state import Sky, SkyAction, SkyTable, Turn, Unit
from engine.rulesets.savage_skies.traits import TARGET, TraitRoll
from engine.state import Choice, Question, Refusal
from engine.words import count, plain

MOST_ACTIONS = 3


def sides(die: SkillDie) -> int:
    return int(die[1:])


def aboard(unit: Unit) -> tuple[Term, ...]:
    """What every Trait roll by anyone aboard adds."""
    return ("Distracted", -2 * bool(unit.distracted), "SS-12"), ("Joker", 2 * unit.has_joker, "SS-15")


def injured(unit: Unit) -> Term:
    return "Pilot injured", -unit.injuries, "SS-54"


def boosting(unit: Unit, turn: Turn) -> Term:
    return "Boost", turn.boosted * (-1 if unit.steady_hands else -2), "SS-23"


def hurried(unit: Unit, turn: Turn) -> tuple[Term, ...]:
    """What the pilot's actions suffer this turn."""
    return (f"{turn.actions} actions", -2 * (turn.actions - 1), "SS-18"), boosting(unit, turn)


def piloting(unit: Unit, name: str, rule: str, *terms: Term) -> TraitRoll:
    """SS-10, SS-11."""
    modifiers = counted(("Handling", unit.handling, "SS-53"), *terms, injured(unit), *aboard(unit))
    if "Ace" in unit.crew.edges and (penalties := -sum(min(0, modifier.value) for modifier in modifiers)):
        modifiers += (Modifier("Ace Edge", min(2, penalties), "SS-11"),)
    return TraitRoll(
        name=name, rule=rule, sides=(sides(unit.crew.piloting),), wild=unit.crew.wild_card, modifiers=modifiers
    )


def attempt(table: SkyTable, unit: Unit, roll: TraitRoll, kind: str, passed: str, failed: str, **facts: Fact) -> Throw:
    """Make a Trait roll and report it, offering rerolls while it is failing (SS-9)."""

    def thrown() -> Throw:
        throw = table.throw(roll)
        hits = sum(total >= TARGET for total in throw.totals) if throw.success else 0
        table.tell(kind, roll.rule, unit, passed if throw.success else failed, throw, hits=hits, **facts)
        return throw

    best = thrown()
    while roll.wild and not best.success and not best.fumble:
        prompt = f"{roll.name}: {plain(best.total)} is short of {roll.target}. Spend a Benny to roll again?"
        if not spends_benny(table, unit, roll, "reroll", "SS-9", prompt, "Reroll", "Let it stand"):
            break
        again = thrown()
        if again.fumble or again.total > best.total:
            best = again
    return best


def spends_benny(
    table: SkyTable, unit: Unit, roll: TraitRoll, kind: str, rule: str, prompt: str, yes: str, no: str
) -> bool:
    unit = table.now(unit)
    if not unit.bennies:
        return False
    prompt = f"{prompt} {unit.name} has {count(unit.bennies, 'Benny', 'Bennies')}."
    if not table.ask(Question(kind, rule, unit, prompt, (Choice(yes, True, (roll,)), Choice(no, False)))):
        return False
    table.change(unit, bennies=unit.bennies - 1)
    table.tell("benny", rule, unit, "{unit} spends a Benny, leaving {left}", left=unit.bennies - 1)
    return True


def action_refusal(sky: Sky, action: str) -> Refusal | None:
    """SS-18: why the pilot cannot take this action, if that is the matter."""
    turn = sky.turn
    if not sky.active.flies:
        return Refusal("SS-48", "A ground unit has no pilot.")
    if action in turn.taken:
        return Refusal("SS-18", "That has been used this turn.")
    if len(turn.taken) >= turn.actions:
        return Refusal("SS-18", "The pilot has no action left this turn.")
    return None


def use_action(table: SkyTable, action: str) -> None:
    turn = table.position.turn
    table.update(turn=replace(turn, declaring=False, committed=turn.actions, taken=(*turn.taken, action)))


class Commit(SkyAction, frozen=True):
    """Take more than one rolled action this turn (SS-18). The count includes a full Evade."""

    actions: int

    def __str__(self) -> str:
        return f"Commit to {self.actions} actions, each at −{2 * (self.actions - 1)}"

    def refusal(self, position: Sky) -> Refusal | None:
        if position.turn.committed:
            return Refusal("SS-18", "The number of actions is fixed for this turn.")
        if not position.turn.actions < self.actions <= MOST_ACTIONS:
            return Refusal("SS-18", f"A pilot may commit to at most {MOST_ACTIONS} actions.")
        return None

    def committed(self, sky: Sky) -> Sky:
        return replace(sky, turn=replace(sky.turn, declaring=False, committed=self.actions))

    def perform(self, table: SkyTable) -> None:
        table.position = self.committed(table.position)
        table.tell("commit", "SS-18", table.position.active, "{unit} commits to {actions:action}", actions=self.actions)
