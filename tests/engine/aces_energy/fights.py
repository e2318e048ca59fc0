"""A prepared sortie with scripted dice. Its pilots have no Tactics and 2 in every stat unless a test says so."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from engine import Match
from engine.briefing import Briefing
from engine.dice import Dice
from engine.hangar import Hangar
from engine.rulesets.aces_energy.commanding import Command, EndTurn, HoldFire, Reinforce
from engine.rulesets.aces_energy.data import DIFFICULTIES, EnemyType, Options, Profile, Sitrep
from engine.rulesets.aces_energy.forces import joined
from engine.rulesets.aces_energy.planning import Add, TakeTurn, spelt_out
from engine.rulesets.aces_energy.setup import Crewed, Squadron, set_up
from engine.rulesets.aces_energy.state import Held, Lock, Sortie, Step
from engine.scenario import Scenario, Setting
from engine.state import Answer
from tests.engine.d20maks.fights import _entry

NAMES = "Lead", "Wing", "Three", "Four", "Five", "Six"
LEAD, WING, AWACS, FOE, SECOND, THIRD = range(6)  # in a flight of two
DRILL = Sitrep(name="Drill", base=50)  # nothing in it moves the Lead
STRAIGHT, BRAKES, END = Step("Fly Straight", x=4), Step("Fly Straight"), EndTurn()
FUMBLE, FAIL, MIXED = (1, 1), (1, 2), (4, 4)
FULL, PERFECT = (5, 5), (6, 5)  # at +2
FULL_SHOT, PERFECT_SHOT = (6, 5), (6, 6)  # at +1, as an F-15A has against a Fighter
BRIEFING = Briefing(title="Fight", ruleset="aces-energy")


def shoot(target=FOE, *switches, others=()):
    return Step("Shoot", target, switches=switches, others=others)


def for_wing(maneuver, target=None, **more):
    return Step(maneuver, target, (WING,), **more)


def ways_in(roll, cases):
    """Its odds by tier, from Critical Failure up."""
    return [odds / Fraction(1, cases) for odds in roll.odds]


@cache
def squadron():
    return Squadron(Hangar("aces-energy"))


@cache
def aircraft(key):
    return squadron().aircraft(_entry(key))


@cache
def enemy_types():
    return tuple(row.read(EnemyType) for row in squadron().hangar.table("enemies").values())


@cache
def shipped(sitrep, pilots=("shiv", "anvil")):
    file = _entry({"title": "Fight", "ruleset": "aces-energy", "sitrep": sitrep, "pilots": pilots})
    return set_up(Setting(file, None, squadron().hangar))


def sitrep(key, **figures):
    return replace(shipped(key).sitrep, **figures)


class Fight:
    """The first decision of a sortie. With `foes=None` the force is the one that the sitrep musters."""

    def __init__(
        self,
        plane="f-15a",
        foes="fighter fighter",
        *,
        load="hpaa",
        tactics=(),
        size=2,
        sitrep=DRILL,
        grade=2,
        **options,
    ):
        armoury = squadron().ordnance
        sortie = Sortie(
            units=(),
            size=0,
            options=Options(difficulty=DIFFICULTIES[grade - 1], **{"advanced_maneuvers": True, **options}),
            sitrep=sitrep,
            enemy_types=enemy_types(),
            armoury=tuple(armoury.values()),
        )
        lead = Crewed(Profile(name="Lead", aircraft=plane, tactics=tactics), aircraft(plane), armoury[load])
        rest = [Crewed(Profile(name=name, aircraft="f-15a"), aircraft("f-15a")) for name in NAMES[1:size]]
        sortie = squadron().flown_by(sortie, [lead, *rest])
        if foes is not None:
            sortie = replace(sortie, units=sortie.units[: size + 1])
            for foe in foes.split():
                sortie = joined(sortie, foe)
        self.match = Match(Scenario("fight", BRIEFING, sortie), 0)
        self.events, self.questions = [], []

    @property
    def sky(self):
        return self.match.position

    def __getitem__(self, number):
        return self.sky.units[number]

    @property
    def lead(self):
        return self[LEAD]

    @property
    def escalation(self):
        return self.sky.awacs.escalation

    @property
    def winner(self):
        return self.match.outcome and self.match.outcome.winner

    def named(self, start):
        return [enemy for enemy in self.sky.roster if enemy.name.startswith(start)]

    def _restate(self, **changes):
        last = self.match.steps[-1]
        self.match = Match.from_steps(self.match.scenario, [replace(last, state=replace(last.state, **changes))])
        return self

    def script(self, dice):
        return self._restate(dice=Dice(0, 0, tuple(dice)))

    def arrange(self, **changes):
        return self._restate(position=replace(self.sky, **changes))

    def set(self, number=LEAD, **changes):
        return self.arrange(units=tuple(replace(u, **changes) if u.id == number else u for u in self.sky.units))

    def holding(self, what, amount=1, who=LEAD):
        return self.set(who, held=(*self[who].held, Held(what, amount, "the test", "AE-32")))

    def locked(self, *piles, who=LEAD):
        """Each pile is a source and its stacks."""
        return self.set(who, locks=tuple(Lock(*pile) for pile in piles))

    def go(self, *actions, dice=(), say=()):
        """`say` holds a part of each answer, in order. Any other question gets its first choice, such as Pass."""
        self.script(dice)
        self.events, self.questions, to_say = [], [], list(say)
        for action in actions:
            self.events += self.match.play(action)
            while question := self.match.question:
                self.questions.append(question)
                labels = [choice.label for choice in question.choices]
                for label in labels:  # as the window and the terminal do
                    self.match.forecast(Answer(label))
                meant = [label for label in labels if to_say and to_say[0] in label]
                del to_say[: bool(meant)]
                self.events += self.match.play(Answer((meant or labels)[0]))
        assert not to_say, f"{to_say} was never offered"
        assert self.match.state.dice.drawn == len(dice), "the dice thrown are not those scripted"
        return self

    def until(self, arrived):
        """Everyone does as little as they can."""
        while not (self.match.outcome or arrived(self.sky)):
            if self.sky.phase == "plan":
                self.go(*spelt_out(self.sky, [BRAKES]))
            else:
                offered = self.match.actions()
                self.go(next((each for each in (END, HoldFire(), Reinforce()) if each in offered), offered[0]))
        return self

    def turn(self, who=LEAD):
        """On to that pilot's planning, unless it is under way."""
        self.until(lambda sky: TakeTurn(NAMES[who]) in self.match.actions() or (sky.turn and sky.turn.pilot == who))
        return self.go(TakeTurn(NAMES[who])) if self.sky.phase == "pick" else self

    def awacs_turn(self, escalation=None):
        self.until(lambda sky: sky.phase == "awacs")
        return self if escalation is None else self.set(self.sky.size, escalation=escalation)

    def to_round(self, number):
        return self.until(lambda sky: sky.round == number)

    def fly(self, *plan, pos=STRAIGHT, who=LEAD, dice=(), say=()):
        return self.turn(who).go(*spelt_out(self.sky, [pos, *plan]), dice=dice, say=say)

    def attacked(self, dice=MIXED, say=(), *, by=FOE, target="Lead"):
        """An AWACS turn of one attack, and the Incoming card."""
        self.awacs_turn(1).set(by, charge=self[by].type.charge)
        return self.go(Command(self[by].name, "Attack", target), END, dice=dice, say=say)

    def rolls(self, *plan, pos=STRAIGHT):
        """As they are forecast for the whole plan."""
        *planning, commit = spelt_out(self.turn().sky, [pos, *plan])
        return self._trial(planning).forecast(commit)

    def _trial(self, actions):
        trial = Match.from_steps(self.match.scenario, self.match.steps)
        for action in actions:
            trial.play(action)
        return trial

    def bars(self, rule, *plan, pos=STRAIGHT, who=LEAD):
        """The last of these steps cannot be planned."""
        *before, last = pos, *plan
        trial = self.turn(who)._trial(spelt_out(self.sky, before)[:-1])
        assert last not in [action.step for action in trial.actions() if isinstance(action, Add)]
        assert f"({rule})" in trial.why_not(Add(last, last.maneuver))
        return self

    def refuses(self, rule, action):
        assert f"({rule})" in self.match.why_not(action)
        return self

    def told(self, kind, fact=None):
        return [event.facts[fact] if fact else event for event in self.events if event.kind == kind]

    def offered(self, words):
        return any(words in choice.label for question in self.questions for choice in question.choices)

    @property
    def tiers(self):
        return [event.facts["tier"] for event in self.events if event.kind in ("attack", "check")]
