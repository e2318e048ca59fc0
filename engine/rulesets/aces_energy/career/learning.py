"""Learning a Tactic or a perk, and the abilities that act as they are learnt."""

from collections.abc import Callable, Iterable, Mapping

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.state import Airman, Base
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.critical import COINS
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.past import APPROACH, Past
from engine.rulesets.aces_energy.state import Held
from engine.rulesets.aces_energy.talents import PERKS, SPECIALIZATIONS, TACTICS
from engine.rulesets.aces_energy.talents.duelist import DEATH, DISMISSAL
from engine.state import Choice, Question, V

HIGHEST_STAT = 7
BASE_PERKS = range(187, 217)
EXTRA_RATIONS, MASTER_OF_NONE, BENEFACTOR, COURIER = "AC-187", "AC-233", "AC-235", "AC-236"
BUTLERS_RACKET, TRAINER = "AC-153", "AC-186"


def ability_of(rule: str) -> Ability:
    return next(each for each in (*TACTICS, *PERKS) if each.rule == rule)


def knows(airman: Airman, rule: str) -> bool:
    return any(abilities()[name].rule == rule for name in (*airman.tactics, *airman.perks) if name in abilities())


def tactics_of(specialization: str) -> list[Ability]:
    """Without its Masteries."""
    return [each for each in SPECIALIZATIONS[specialization] if "MASTERY" not in each.tagged]


def base_perks(airman: Airman | None = None) -> list[Ability]:
    """Those that they may still take, the most useful first."""
    held = airman.perks if airman else ()
    listed = [each for each in PERKS if int(each.rule.removeprefix("AC-")) in BASE_PERKS]
    return best_first(each for each in listed if each.name not in held or each.rule == EXTRA_RATIONS)


def best_first(listed: Iterable[Ability]) -> list[Ability]:
    """For defaults: what always helps and asks nothing of the player, before what must be found room for."""
    order = "auto", "free", "react", "step", "act", "pos", "career"
    return sorted(listed, key=lambda each: order.index(each.kind) if each.kind in order else len(order))


def learn(table: Base, airman: Airman, name: str) -> None:
    """A Tactic or a perk, with whatever it does at once."""
    ability, airman = abilities()[name], table.now(airman)
    if ability in PERKS:
        table.change(airman, perks=tuple(dict.fromkeys((*airman.perks, name))))
    else:
        table.change(airman, tactics=tuple(dict.fromkeys((*airman.tactics, name))))
    table.tell("learn", ability.rule, airman, "{unit} learns {name}", name=name)
    if ability.rule in _ON_LEARNING:
        _ON_LEARNING[ability.rule](table, table.now(airman), ability.rule)


def choose_among(table: Base, airman: Airman, rule: str, prompt: str, options: Mapping[str, V], kind: str) -> V:
    """The `options` are by their labels."""
    return table.ask(Question(kind, rule, airman, prompt, tuple(Choice(*option) for option in options.items())))


def choose(table: Base, airman: Airman, rule: str, prompt: str, labels: Iterable[str], kind: str = "choice") -> str:
    return table.ask(Question(kind, rule, airman, prompt, tuple(Choice(label, label) for label in labels)))


def learn_one(table: Base, airman: Airman, rule: str, offered: Iterable[Ability]) -> None:
    if names := [each.name for each in offered]:
        learn(table, airman, choose(table, airman, rule, f"What does {airman.name} learn?", names, "learn"))


def move_stat(table: Base, airman: Airman, pool: str, by: int, rule: str) -> None:
    """For good."""
    moved = [stat + by * (name == pool) for name, stat in zip(POOLS, table.now(airman).stats, strict=True)]
    stats = tuple(max(0, min(HIGHEST_STAT, stat)) for stat in moved)
    table.change(airman, stats=stats)
    table.tell("stat", rule, airman, "{unit}'s {pool} is now {stat}", pool=pool, stat=stats[POOLS.index(pool)])


def _extra_rations(table: Base, airman: Airman, rule: str) -> None:
    stats = dict(zip(POOLS, airman.stats, strict=True))
    pools = {f"+1 {pool}": pool for pool in sorted(POOLS, key=stats.__getitem__) if stats[pool] < HIGHEST_STAT}
    chosen = choose(table, airman, rule, f"What does {airman.name} take?", [*pools, "10 RP"])
    if chosen in pools:
        move_stat(table, airman, pools[chosen], 1, rule)
    else:
        war.earn(table, airman, 10, rule)


def _settle(table: Base, airman: Airman, rule: str, options: Iterable[str]) -> None:
    name = ability_of(rule).name
    chosen = choose(table, airman, rule, f"What does {airman.name} choose for {name}?", options)
    table.change(airman, choices=(*airman.choices, (rule, chosen)))
    table.tell("learn", rule, airman, "{unit} chooses {chosen} for {name}", chosen=chosen, name=name)


def _settle_on_a_stat(table: Base, airman: Airman, rule: str) -> None:
    _settle(table, airman, rule, sorted(POOLS, key=airman.stat, reverse=True))


def _settle_on_an_approach(table: Base, airman: Airman, rule: str) -> None:
    _settle_on_a_stat(table, airman, rule)
    past = Past(choices=table.now(airman).choices).with_approach(tuple(map(airman.stat, POOLS)))
    table.change(airman, choices=past.choices)


def retire(table: Base, airman: Airman, rule: str) -> None:
    table.change(airman, status="retired")
    table.tell("retire", rule, airman, "{unit} retires")


def _regain_a_coin(table: Base, airman: Airman, rule: str) -> None:
    if airman.coins < COINS:
        table.change(airman, coins=airman.coins + 1)
        table.tell("coin", rule, airman, "{unit} regains a Burnt Coin")


def _cross_train(table: Base, airman: Airman, rule: str) -> None:
    others = [name for name in SPECIALIZATIONS if name != airman.specialization]
    school = choose(table, airman, rule, f"Whose Tactic does {airman.name} study?", others, "specialization")
    learn_one(table, airman, rule, best_first(each for each in tactics_of(school) if each.name not in airman.tactics))


def _keyboard_warrior(table: Base, airman: Airman, rule: str) -> None:
    table.change(airman, downtimes=(*airman.downtimes, "Keyboard Warrior"))


def _borrow_a_downtime(table: Base, airman: Airman, rule: str) -> None:
    from engine.rulesets.aces_energy.career.downtime.activities import SPECIALIZED  # late, as they ask through here

    offered = [own[0].name for school, own in SPECIALIZED.items() if school != airman.specialization]
    chosen = choose(table, airman, rule, f"Which downtime does {airman.name} pick up?", offered)
    table.change(airman, downtimes=(*airman.downtimes, chosen))


def _forget_specialization(table: Base, airman: Airman, rule: str) -> None:
    own = {each.name for each in SPECIALIZATIONS[airman.specialization]}
    table.change(airman, tactics=tuple(name for name in airman.tactics if name not in own))
    table.tell("forget", rule, airman, "{unit} forgets every {school} Tactic", school=airman.specialization)


def _new_identity(table: Base, airman: Airman, rule: str) -> None:
    _forget_specialization(table, airman, rule)
    war.boon(table, 3, rule)
    war.earn(table, airman, 50, rule)
    others = [name for name in SPECIALIZATIONS if name != airman.specialization]
    school = choose(table, airman, rule, f"What does {airman.name} start again as?", others, "specialization")
    table.change(airman, specialization=school, advancements=())
    for _ in range(2):
        known = table.now(airman).tactics
        learn_one(table, airman, rule, best_first(each for each in tactics_of(school) if each.name not in known))


def _butlers_racket(table: Base, airman: Airman, rule: str) -> None:
    if choose(table, airman, rule, f"Does {airman.name} fly on?", ["Keep flying", "Retire"]) == "Retire":
        retire(table, airman, rule)
        return
    war.boon(table, 1, rule)
    war.earn(table, airman, 10, rule)
    for each in table.position.roster:
        table.change(each, prepared=(*each.prepared, Held("Lock On", 1, ability_of(rule).name, rule)))


def _old_dog(table: Base, airman: Airman, rule: str) -> None:
    for _ in range(3):
        learn_one(table, airman, rule, base_perks(table.now(airman)))
    for _ in range(4):
        stats = dict(zip(POOLS, table.now(airman).stats, strict=True))
        if pools := [pool for pool in sorted(POOLS, key=lambda pool: -stats[pool]) if stats[pool]]:
            move_stat(
                table, airman, choose(table, airman, rule, f"What does {airman.name} lose 1 of?", pools), -1, rule
            )


def _train_the_others(table: Base, airman: Airman, rule: str) -> None:
    from engine.rulesets.aces_energy.career import deployments  # late, as their rewards are learnt through here

    others = {each.name: each for each in table.position.roster if each.id != airman.id}
    for _ in range(airman.coins * bool(others)):
        names = sorted(others, key=lambda name: sum(table.now(others[name]).stats))
        deployments.award(
            table, table.now(others[choose(table, airman, rule, f"Whom does {airman.name} train?", names)]), rule
        )
    retire(table, airman, rule)


_ON_LEARNING: dict[str, Callable[[Base, Airman, str], None]] = {
    "AC-31": _regain_a_coin,
    "AC-32": _cross_train,
    "AC-119": lambda table, airman, rule: _settle(table, airman, rule, [DISMISSAL, DEATH]),
    "AC-142": _keyboard_warrior,
    "AC-152": _new_identity,
    BUTLERS_RACKET: _butlers_racket,
    "AC-185": _old_dog,
    TRAINER: _train_the_others,
    EXTRA_RATIONS: _extra_rations,
    APPROACH: _settle_on_an_approach,
    **dict.fromkeys(("AC-218", "AC-223"), _settle_on_a_stat),
    "AC-220": _cross_train,
    "AC-221": _regain_a_coin,
    "AC-222": _borrow_a_downtime,
    MASTER_OF_NONE: _forget_specialization,
    BENEFACTOR: lambda table, airman, rule: war.boon(table, 3, rule),  # Favour keeps until a briefing
}
