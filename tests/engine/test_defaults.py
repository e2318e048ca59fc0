"""What a ruleset gets for the parts that it leaves out."""

from dataclasses import replace

import pytest
from msgspec import structs

from engine import FurballError, Match, load_scenario
from engine.bots.search import View, think
from engine.debrief import sorties_of
from engine.deeds import Scorer
from engine.dice import Dice
from engine.rolls import Roll
from engine.ruleset import ruleset_named
from engine.skirmish import Skirmish
from engine.state import Options
from engine.table import Table
from engine.turns import Combatant, TurnPosition

ANN, BOB = Combatant(id=0, name="Ann", side="blue"), Combatant(id=1, name="Bob", side="red")


def test_the_plain_scorer_counts_shots_damage_and_losses():
    table = Table(TurnPosition(units=(ANN, BOB), options=Options(round_limit=1)), Dice(1), faces=(2, 6))
    for _ in range(2):
        table.tell("shot", "X-1", ANN, "", table.throw(Roll(name="Shot", rule="X-1", sides=(6,), target=5)))
    table.tell("damage", "X-1", BOB, "", by="Ann", amount=3)
    table.tell("lost", "X-1", BOB, "")
    ann, bob = sorties_of(table.events, (ANN, BOB), Scorer())
    assert (ann.shots, ann.hits, ann.dealt, ann.kills, bob.taken) == (2, 1, 3, 1, 3)


def test_without_tactics_a_bot_plays_at_random():
    match = Match(load_scenario("savage-skies-duel"), 1)
    view = View(replace(match.ruleset, tactics=lambda position: None), match.position, None, match.actions())
    assert len(view.actions) > 1
    assert all(think("veteran", seed, view) == think("random", seed, view) for seed in range(5))


def test_without_a_muster_the_builder_says_so():
    with pytest.raises(FurballError, match="Savage Skies has no skirmishes"):
        Skirmish.new(replace(ruleset_named("savage-skies"), muster=None))


def test_the_plain_options_bound_the_round_limit():
    duel = load_scenario("fate-dogfight-duel")
    plain = structs.replace(duel, start=structs.replace(duel.start, options=Options(round_limit=5)))
    with pytest.raises(FurballError, match="round_limit is 0, but should be from 1 to 200"):
        plain.with_options(round_limit=0)
