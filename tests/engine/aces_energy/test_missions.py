"""AE-96 to AE-110. The sitreps' figures are tuned for balance, so a test reads them or sets its own."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import objectives
from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.data import Ward
from engine.rulesets.aces_energy.setup import cannot_pierce
from engine.rulesets.aces_energy.state import NOBODY, Step
from tests.engine.aces_energy.fights import (
    BRAKES,
    DRILL,
    END,
    FOE,
    MIXED,
    PERFECT,
    SECOND,
    WING,
    Fight,
    shoot,
    sitrep,
)


def mission(key, **figures):
    return Fight("mirage-2000", None, load="lgb", size=4, sitrep=sitrep(key, **figures))


def leads(fight, rounds):
    """After each of the next rounds, in which nobody does anything."""
    return [fight.to_round(fight.sky.round + 1).sky.lead for _ in range(rounds)]


def destroy(fight, enemy, *switches):
    """Lead's turn: one Mixed shot at a unit that has been worn down."""
    return fight.set(zone=enemy.zone).set(enemy.id, hp=1).fly(shoot(enemy.id, *switches), dice=MIXED)


def finish_a_stage(fight, stage=1):
    task = fight.sky.sitrep.task
    fight.turn().set(zone="AB".index(task.zone)).arrange(progress=stage * task.per_pilot * fight.sky.size - 1)
    return fight.fly(Step("Task"), pos=BRAKES, dice=(3, 4))


def force(**more):
    return Counter(enemy.type.name for enemy in Fight(foes=None, **more).sky.enemies)


def test_ae_96_four_lead_decides_it_at_once():
    assert [objectives.balance_of_power(Fight(grade=grade).sky) for grade in (1, 2, 3, 4)] == [4, 0, -3, -4]
    fight = Fight(foes="rival fighter", sitrep=replace(DRILL, base=1)).locked((SECOND, 2))
    assert (destroy(fight, fight[FOE]).winner, fight.lead.surv) == ("blue", 4)
    fight = Fight(sitrep=replace(DRILL, clock=1)).to_round(9)
    assert (fight.winner, fight.sky.round) == ("red", 4)


def test_ae_96_an_empty_sky_on_either_side():
    fight = Fight(foes="transport").awacs_turn()
    assert (fight.winner, fight.go(END).winner) == (None, "blue")
    assert not Fight(foes="fighter").set(FOE, status="inbound", called=1).awacs_turn().go(END).winner
    home = Step("Withdraw", option="to Resupply")
    assert Fight().fly(pos=home).fly(pos=home, who=WING).winner == "red"


@pytest.mark.parametrize(("hold", "winner"), [(8, "blue"), (None, "red")])
def test_ae_96_after_round_eight_the_flight_needs_a_lead(hold, winner):
    fight = Fight(sitrep=replace(DRILL, hold=hold)).arrange(round=7).to_round(9)
    assert (fight.winner, fight.sky.round) == (winner, 8)


def test_ae_97_difficulty():
    assert [force(grade=grade) for grade in (1, 2, 3, 4)] == [
        {"Fighter": 2, "Old Fighter": 4},
        {"Fighter": 4},
        {"Fighter": 3, "Rival": 1},
        {"Fighter": 3, "Ace": 1},
    ]
    assert force(grade=4, size=6) == {"Fighter": 10, "Ace": 1, "Rival": 1}
    assert force(grade=3, sitrep=replace(DRILL, per_pair=("destroyer",) * 2)) == {"Destroyer": 2}
    assert Fight(grade=1).attacked((2, 2)).lead.locked == 0 < Fight().attacked((2, 2)).lead.locked


def test_ae_98_the_force_and_its_reserve():
    raid = replace(DRILL, per_pair=("sam", "aaa", "aaa"), extra=("bunker",), reserve=("tank", "fighter"), zones=2)
    sky = Fight(foes=None, sitrep=raid, size=5).sky
    placed = Counter((enemy.type.name, enemy.zone, enemy.charge) for enemy in sky.enemies)
    assert placed == {("Fighter", 0, 0): 6, ("SAM", 1, 0): 2, ("AAA", 1, 0): 4, ("Bunker", 1, 0): 1}
    assert [enemy.type.name for enemy in sky.roster if enemy.status == "reserve"] == ["Tank", "Fighter"] * 4


def test_ae_99_steps_and_pilots_out():
    steps = [
        objectives.step_size(Fight(size=3, grade=grade, sitrep=replace(DRILL, base=10)).sky) for grade in (1, 2, 3, 4)
    ]
    assert steps == [7, 8, 9, 9]
    fight = Fight(foes="fighter fighter fighter", sitrep=replace(DRILL, base=7))
    assert [destroy(fight, fight[foe]).sky.lead for foe in (FOE, SECOND)] == [0, 1]
    home = Step("Withdraw", option="for good")
    assert [Fight(size=size).fly(pos=home).sky.lead for size in (2, 3, 4)] == [-2, -2, -1]


def test_ae_99_a_ward_costs_lead_and_its_loss_the_mission():
    fight = Fight(foes="bomber", sitrep=replace(DRILL, ward=Ward(name="Convoy", hp_per_pilot=2)))
    assert (fight.attacked(PERFECT, target="Convoy").sky.lead, objectives.ward_hp(fight.sky)) == (-1, (1, 4))
    assert fight.awacs_turn().set(FOE, charge=2).go(Command("Bomber 1", "Attack", "Convoy"), dice=MIXED).winner == "red"


def test_ae_100_the_hold_is_tested_before_the_clock():
    assert leads(Fight(sitrep=replace(DRILL, hold=2, clock=4)), 5) == [0, 1, 2, 2, 2]
    assert Fight(sitrep=replace(DRILL, hold=1, clock=4)).to_round(6).winner == "blue"


def test_ae_101_exhibition():
    fight = mission("exhibition")
    assert (fight.sky.sitrep.task.stat, finish_a_stage(fight).sky.lead) == ("Manu", 1)
    lead = mission("exhibition").set(surv=0).locked((NOBODY, 1)).fly(pos=BRAKES).lead
    assert (lead.status, lead.coins, lead.injuries) == ("tagged out", 3, ())


def test_ae_102_patrol():
    fight = mission("patrol")
    runner = fight.named("Intruder")[0]
    assert fight.set(runner.id, runs=(-1, 0)).awacs_turn().go(Command(runner.name, "Run")).sky.lead == -2


def test_ae_103_escort():
    fight = mission("escort")
    assert fight.attacked(by=fight.named("Bomber")[0].id, target=fight.sky.sitrep.ward.name).sky.ward_damage == 2
    assert leads(mission("escort").arrange(round=fight.sky.sitrep.hold - 1), 2) == [0, 1]


def test_ae_104_search_and_rescue_holds_only_once_the_task_is_done():
    fight = mission("search-and-rescue", hold=1)
    task = fight.sky.sitrep.task
    assert (task.stat, leads(fight, 1)) == ("Reflex", [0])
    assert leads(finish_a_stage(fight, task.times), 1) == [task.times + 1]


def test_ae_105_reconnaissance_has_its_task_in_zone_b():
    fight = mission("reconnaissance").bars("AE-49", Step("Task"), pos=BRAKES)
    task = fight.sky.sitrep.task
    assert (task.stat, fight.lead.energy, fight.named("Jammer")[0].zone) == ("Nerve", 7, 1)
    assert finish_a_stage(fight, task.times).sky.lead == task.times
    fight.bars("AE-49", Step("Task"), pos=BRAKES)


def test_ae_106_furball():
    fight = mission("furball")
    assert fight.named("Old Fighter") and leads(fight.arrange(round=fight.sky.sitrep.clock - 1), 2) == [0, -1]


def test_ae_107_scramble():
    fight = mission("scramble")
    assert (fight.match.side, fight.lead.energy, fight.lead.altitude) == ("red", 5, "Low")
    assert fight.attacked(by=fight.named("Bomber")[0].id, target=fight.sky.sitrep.ward.name).sky.ward_damage == 2


def test_ae_108_naval_pays_for_the_last_destroyer():
    fight = mission("naval", base=50, clock=None)
    *others, last = [ship for ship in fight.named("Destroyer") if ship.in_play]
    assert [destroy(fight, ship).sky.lead for ship in (*others, last)] == [0] * len(others) + [
        fight.sky.sitrep.prize.lead
    ]


def test_ae_109_strike():
    fight = mission("strike", base=50)
    (bunker,) = fight.named("Bunker")
    assert (bunker.zone, cannot_pierce(fight.sky), cannot_pierce(Fight(foes="bunker").sky)) == (1, False, True)
    assert destroy(fight, bunker, "ordnance").sky.lead == fight.sky.sitrep.prize.lead


def test_ae_110_a_shot_at_the_core_says_that_the_turrets_shield_it():
    fight = mission("superweapon", base=50)
    (core,) = fight.named("Core")
    (shot,) = fight.set(core.id, zone=fight.lead.zone, hidden=False).rolls(shoot(core.id))
    assert [(each.rule, each.note) for each in shot.notes] == [("AE-110", "The Turrets shield it.")]


def test_ae_110_the_core_falls_only_after_its_turrets_and_wins():
    fight = mission("superweapon", base=50)
    (core,) = fight.named("Core")
    assert destroy(fight, core)[core.id].hp == 1
    for turret in fight.named("Turret"):
        fight.set(turret.id, status="destroyed")
    assert destroy(fight, core).winner == "blue"
