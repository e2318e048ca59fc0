"""Stress, consequences and concessions (FD-23 to FD-26)."""

from engine.rulesets.fate_dogfight.endings import DECISIVE, NARROW, win
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, Dogfight, Flyer
from engine.state import Choice, Question
from engine.table import Table


def box_for(flyer: Flyer, stress: int) -> int | None:
    """FD-23: the box of that number, or the next empty one above it."""
    return next((box for box in flyer.empty_boxes if box >= stress), None)


def next_consequence(flyer: Flyer) -> str | None:
    return next((name for name in CONSEQUENCES if name not in flyer.consequences), None)


def either(kind: str, rule: str, flyer: Flyer, prompt: str, no: str, yes: str) -> Question[bool]:
    """A question whose usual answer is no."""
    return Question(kind, rule, flyer, prompt, (Choice(no, False), Choice(yes, True)))


def hit(table: Table[Dogfight], flyer: Flyer, stress: int) -> None:
    box, consequence = box_for(flyer, stress), next_consequence(flyer)
    table.tell("hit", "FD-23", flyer, "{unit} takes {stress} stress", stress=stress)
    if box and consequence:
        prompt = f"You take {stress} stress. Where does it go?"
        if table.ask(either("damage", "FD-23", flyer, prompt, f"Mark box {box}", f"Take {consequence}")):
            box = None
    if box:
        table.change(flyer, marked=(*flyer.marked, box))
        table.tell("box", "FD-23", flyer, "{unit} marks box {box}", box=box)
    elif consequence:
        _suffer(table, flyer, consequence)
        _concession(table, table.now(flyer), consequence)
    else:
        table.change(flyer, shot_down=True)
        table.tell("shot down", "FD-25", flyer, "{unit} is shot down")
        win(table, table.position.enemy_of(flyer), DECISIVE, f"{flyer.name} is shot down")


def _suffer(table: Table[Dogfight], flyer: Flyer, name: str) -> None:
    """FD-24."""
    table.change(flyer, consequences=(*flyer.consequences, name), untagged=(*flyer.untagged, name))
    wording = "{unit} takes a {grade} consequence: {name}"
    table.tell("consequence", "FD-24", flyer, wording, grade=CONSEQUENCES[name], name=name)


def refusal_pays(flyer: Flyer) -> bool:
    """FD-26: whether a refusal of this pilot's concession would move a fate point."""
    return len(flyer.consequences) > 1 and not flyer.spurned


def _concession(table: Table[Dogfight], flyer: Flyer, consequence: str) -> None:
    """FD-26."""
    enemy = table.position.enemy_of(flyer)
    prompt = f"{consequence}! Your plane has {len(flyer.consequences)} of the 3 consequences that it can bear."
    if not table.ask(either("concede", "FD-26", flyer, prompt, "Fly on", "Offer to concede")):
        return
    table.tell("offer", "FD-26", flyer, "{unit} offers to concede")
    if table.ask(either("mercy", "FD-26", enemy, f"{flyer.name} offers to land and lose.", "Refuse", "Accept")):
        table.tell("landing", "FD-26", flyer, "{unit} lands")
        win(table, enemy, NARROW, f"{flyer.name} concedes")
    else:
        spurn(table, flyer)


def spurn(table: Table[Dogfight], flyer: Flyer) -> None:
    enemy = table.position.enemy_of(flyer)
    table.tell("refusal", "FD-26", enemy, "{unit} refuses the concession")
    if refusal_pays(flyer):
        table.change(flyer, fate=flyer.fate + 1, spurned=True)
        table.change(enemy, fate=max(0, enemy.fate - 1))
        table.tell("fate", "FD-26", flyer, "{unit} gains a fate point, at the enemy's cost")
