"""AC-237: contests and games of chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from engine.rolls import Modifier, Prospect, Roll
from engine.rulesets.aces_energy.career.downtime.effects import RP, Effect, Meeting
from engine.rulesets.aces_energy.career.downtime.wording import prose, worded
from engine.rulesets.aces_energy.career.state import Airman
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Check, tier_thrown
from engine.state import Choice, Question

HIGHEST_STAKE, CHIP, PURSE, COINS_FLIPPED = 30, 5, 10, 5
NEVER = Fraction(0)


class ContestOdds(Roll, frozen=True, kw_only=True):
    outcomes: tuple[Prospect, ...]

    @property
    def chance(self) -> Fraction:
        return self.outcomes[0].chance

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return self.outcomes


def checks(airman: Airman, pools: Sequence[str]) -> list[Check]:
    """At the full pool, then 1 lower, down to 1."""
    return [
        Check(name=pool, rule="AC-237", stat=pool, sides=(6, 6), modifiers=(Modifier(pool, left, "AE-3"),))
        for pool in pools
        for left in range(airman.stat(pool), 0, -1)
    ]


def _scores(airman: Airman, pools: Sequence[str]) -> list[Fraction]:
    """The chance of each number of successes."""
    odds = [Fraction(1)]
    for check in checks(airman, pools):
        odds = [
            miss * (1 - check.chance) + hit * check.chance
            for miss, hit in zip([*odds, NEVER], [NEVER, *odds], strict=True)
        ]
    return odds


def odds(party: Sequence[Airman], pools: Sequence[str]) -> ContestOdds:
    """Of each winning outright, and of a tie."""
    scores = {each.name: _scores(each, pools) for each in party}
    wins = []
    for name, own in scores.items():
        others = [each for rival, each in scores.items() if rival != name]
        chance = sum(
            (chance * prod(sum(each[:score]) for each in others) for score, chance in enumerate(own)), Fraction(0)
        )
        wins.append(Prospect(f"{name} wins", chance))
    tie = Prospect("a tie", Fraction(1) - sum(each.chance for each in wins))
    return ContestOdds(name="Contest", rule="AC-237", sides=(6, 6), outcomes=(*wins, tie))


def _leaders(meeting: Meeting, scores: dict[Airman, int]) -> list[Airman]:
    leaders = [airman for airman, score in scores.items() if score == max(scores.values())]
    wording = "{name} is a tie" if leaders[1:] else "{unit} wins at {name}"
    meeting.table.tell("contest", meeting.rule, leaders[0], wording, name=meeting.name)
    return leaders


def compete(meeting: Meeting, pools: Sequence[str]) -> list[Airman]:
    """Those with the most successes."""
    table, scores = meeting.table, dict.fromkeys(meeting.party, 0)
    for airman in meeting.party:
        for check in checks(airman, pools):
            tier = tier_thrown(throw := table.throw(check))
            table.tell(
                "check", "AC-237", airman, "{unit} Checks {stat}: {tier}", throw, stat=check.stat, tier=str(tier)
            )
            scores[airman] += tier.succeeds
    return _leaders(meeting, scores)


@dataclass(frozen=True)
class Contest(Effect):
    """For two, who need not hold it."""

    pool: str
    both: list[Effect]
    winner: Effect | None = None
    loser: Effect | None = None

    def clauses(self) -> list[str]:
        clauses = [f"you may make it a contest of {self.pool}", f"if you do, each of you {worded(self.both, 'each')}"]
        if self.winner and self.loser:
            winner, loser = worded([self.winner], "the winner"), worded([self.loser], "the loser")
            clauses.append(f"the winner then {winner}, and the loser {loser}")
        return clauses

    def apply(self, meeting: Meeting) -> None:
        choices = (
            Choice("Keep it friendly", False),
            Choice("Make it a contest", True, (odds(meeting.party, [self.pool]),)),
        )
        prompt = f"{meeting.name}. {prose([self])}"
        if meeting.table.ask(Question("downtime", meeting.rule, meeting.subject, prompt, choices)):
            leaders = compete(meeting, [self.pool])
            for airman in meeting.party:
                result = self.winner if airman in leaders else self.loser
                meeting.run([*self.both, *([result] if result and len(leaders) == 1 else [])], airman)


def _pot(meeting: Meeting, limit: int | None = None) -> int:
    """What they choose to stake."""
    pot = 0
    for airman in meeting.party:
        most = min(airman.rp, limit or airman.rp)
        stakes = {f"{rp} RP": rp for rp in (*range(0, most, CHIP), most)}
        stake = stakes[meeting.choose(f"what does {airman.name} stake?", stakes)]
        meeting.run([RP(-stake)], airman)
        pot += stake
    return pot


def drag_race(meeting: Meeting) -> None:
    pot, leaders = PURSE + _pot(meeting), compete(meeting, POOLS)
    share, odd = divmod(pot, len(leaders))
    for place, airman in enumerate(leaders):
        meeting.run([RP(share + (place < odd))], airman)


def all_in(meeting: Meeting) -> None:
    table, players, pot = meeting.table, list(meeting.party), _pot(meeting, HIGHEST_STAKE)
    while players[1:]:
        heads = {}
        for airman in players:
            throw = table.throw(Roll(name=meeting.name, rule=meeting.rule, sides=(2,) * COINS_FLIPPED))
            heads[airman] = throw.faces.count(2)
            table.tell("chance", meeting.rule, airman, "{unit} flips {heads:head}", heads=heads[airman])
        players = _leaders(meeting, heads)
    meeting.run([RP(pot)], players[0])
