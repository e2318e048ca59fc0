"""AE-86 to AE-95: the AWACS."""

from itertools import product

import pytest
from msgspec.structs import replace

from engine import make_bot
from engine.rulesets.aces_energy.commanding import Command, EndTurn, HoldFire, Ploy, Reinforce
from engine.rulesets.aces_energy.data import Ward
from tests.engine.aces_energy.fights import (
    AWACS,
    DRILL,
    END,
    FAIL,
    FOE,
    FULL,
    FUMBLE,
    MIXED,
    SECOND,
    THIRD,
    WING,
    Fight,
    shoot,
)

LINE_UP, HIDE = Command("Fighter 1", "Line up"), Command("Fighter 1", "Hide")


def depleted():
    """Four Fighters, of which three are down, and four more in the Reserve."""
    fight = Fight(foes=None, grade=4).set(FOE, type=Fight()[FOE].type)
    fight.arrange(full_strength=8)
    for foe in FOE, SECOND, THIRD:
        fight.set(foe, status="gone")
    return fight


def event(dice, fight=None):
    return (fight or Fight()).awacs_turn(1).go(Ploy("Event"), dice=dice)


def computer(fight):
    return str(make_bot("veteran", 1).choose(fight.match))


def test_ae_86_income_stale_and_raising_the_stakes():
    assert [Fight(grade=grade).awacs_turn().escalation for grade in (1, 2, 3, 4)] == [2, 3, 4, 5]
    assert Fight().awacs_turn(5).go(END).fly(shoot(), dice=FAIL).awacs_turn().escalation == 2 + 3
    assert Fight().awacs_turn(5).go(EndTurn(raise_stakes=True)).awacs_turn().escalation == 4 + 3
    assert Fight().awacs_turn(-1).go(END).awacs_turn().escalation == 2
    Fight().awacs_turn(1).go(LINE_UP).refuses("AE-86", HIDE)


def test_ae_87_a_unit_has_its_actions_in_each_turn():
    fight = Fight(foes="fighter sam turret", sitrep=replace(DRILL, zones=2)).awacs_turn(9).go(LINE_UP)
    fight.refuses("AE-87", LINE_UP).go(Command("Fighter 1", "Move")).refuses("AE-87", HIDE)
    for unit, order in product(("SAM 1", "Turret 1"), ("Hide", "Move", "Run")):
        fight.refuses("AE-87", Command(unit, order))
    foe = fight.go(END).awacs_turn().go(HIDE)[FOE]
    assert (foe.charge, foe.zone, foe.hidden) == (1, 1, True)


def test_ae_87_the_third_run_costs_two_lead():
    fight, run = Fight(foes="intruder fighter", size=4), Command("Intruder 1", "Run")
    for number in 1, 2:
        fight.to_round(number).awacs_turn().go(run, END).awacs_turn().refuses("AE-87", run)
    assert fight.sky.lead == 0
    assert (fight.to_round(3).awacs_turn().go(run).sky.lead, fight.named("Intruder")[0].in_play) == (-2, False)


@pytest.mark.parametrize(("dice", "locked"), [(FUMBLE, 0), (FAIL, 0), (MIXED, 2), ((6, 6), 2), ((5, 5), 3)])
def test_ae_88_an_enemy_attack_spends_charge_and_locks(dice, locked):
    fight = Fight().attacked(dice)
    assert (fight.lead.locked, fight[FOE].charge, fight.escalation) == (locked, 0, 0)


def test_ae_88_whom_a_unit_may_attack():
    def victims(foe, **lead):
        fight = Fight(
            foes=f"{foe} fighter fighter", sitrep=replace(DRILL, ward=Ward(name="Convoy", hp_per_pilot=4))
        ).awacs_turn()
        fight.set(FOE, charge=2).locked(*lead.pop("piles", ())).set(**lead)
        return [each.target for each in fight.match.actions() if isinstance(each, Command) and each.target]

    assert victims("sam", altitude="High", piles=[(SECOND, 3)]) == victims("aaa") == ["Lead", "Wing"]
    assert victims("aaa", altitude="High") == victims("sam", piles=[(FOE, 1)]) == ["Wing"]
    assert victims("sam", piles=[(SECOND, 1), (THIRD, 1)]) == ["Wing"]
    assert victims("bomber") == ["Convoy"]
    Fight().awacs_turn().refuses("AE-88", Command("Fighter 1", "Attack", "Lead"))


@pytest.mark.parametrize(("jammers", "penalty", "dice"), [(1, 1, 3), (2, 2, 2), (3, 2, 2)])
def test_ae_89_jamming(jammers, penalty, dice):
    fight, step = Fight(foes="fighter" + " jammer" * jammers), shoot(FOE, "Capacity die")
    assert [fight.rolls(shoot(foe))[0].bonus for foe in (FOE, SECOND)] == [1 - penalty, 1]
    assert fight.fly(step, dice=[2] * dice).lead.cap == 6


def test_ae_89_interference_adds_to_jamming_up_to_two():
    for foes, jamming in ("fighter", 1), ("fighter jammer jammer", 2):
        assert event((4, 4), Fight(foes=foes)).rolls(shoot())[0].bonus == 1 - jamming
    assert not event((4, 4)).go(END).awacs_turn()[AWACS].interference


def test_ae_90_two_are_called_a_turn_within_the_starting_points_and_land_next_round():
    fight = depleted().awacs_turn(9).go(Reinforce(), Reinforce()).refuses("AE-90", Reinforce())
    assert (fight.escalation, len(fight.sky.enemies), len(fight.go(END).sky.enemies)) == (7, 1, 1)
    assert len(fight.awacs_turn().sky.enemies) == 3
    fight.go(Reinforce()).refuses("AE-90", Reinforce())


def test_ae_91_ask_a_question():
    def asked(stat, dice):
        fight = (
            Fight().awacs_turn(3).go(Ploy("Ask a Question", "Lead", stat), dice=dice).refuses("AE-91", Ploy("Event"))
        )
        assert (fight.escalation, fight.lead.pool(stat)) == (2, 1)
        return fight

    assert (asked("Nerve", FULL).lead.held, asked("Nerve", MIXED).lead.has("Forward")) == ((), -1)
    assert (asked("Temper", FAIL).lead.energy, asked("Reflex", FUMBLE).lead.has("Forward")) == (5, -2)
    assert asked("Nerve", FAIL).rolls(shoot())[0].edge == -1
    fight = asked("G-Resist", FAIL)
    assert (fight.turn().lead.slots, fight.fly().turn().lead.slots) == (3, 4)


@pytest.mark.parametrize(("dice", "fails"), [(FAIL, True), (MIXED, False)])
def test_ae_91_separate_and_put_somewhere(dice, fails):
    assert Fight().awacs_turn().go(Ploy("Separate", "Lead"), dice=dice).lead.has("Isolated") == fails
    assert Fight().awacs_turn().go(Ploy("Put Somewhere", "Lead"), dice=dice).lead.energy == 7 - 2 * fails


def test_ae_92_one_interrupt_between_the_pilots_of_a_pair():
    fight = Fight().set(AWACS, escalation=6, stale=1).set(FOE, acted=2).fly()
    assert HoldFire() in fight.match.actions()
    fight.go(LINE_UP)
    assert (fight.escalation, fight[AWACS].stale, fight[FOE].charge, fight.sky.turn.pilot) == (4, 0, 1, WING)
    assert Fight().set(AWACS, escalation=1).fly().sky.turn.pilot == WING


def test_ae_93_the_computers_priorities():
    fight, moves = (
        Fight(foes="old-fighter bomber rival intruder").awacs_turn(4).set(FOE, charge=1).set(WING, surv=3),
        [],
    )
    for dice in (), FAIL, (), FUMBLE:
        moves.append(action := make_bot("veteran", 1).choose(fight.match))
        fight.go(action, dice=dice)
    assert list(map(str, moves)) == [
        "Intruder 1: Run",
        "Old Fighter 1: Attack Wing",
        "Rival: Line up",
        "Rival: Attack Wing",
    ]
    assert computer(Fight().awacs_turn(4).set(FOE, charge=1).set(WING, surv=1).set(stalled=1)).endswith("Attack Lead")
    assert isinstance(make_bot("veteran", 1).choose(Fight().awacs_turn(5).match), Ploy)
    assert (
        computer(Fight(sitrep=replace(DRILL, zones=2), foes="fighter").set(FOE, zone=1).awacs_turn())
        == "Fighter 1: Move"
    )
    assert computer(Fight(foes="transport jammer").awacs_turn()) == "Jammer 1: Hide"
    assert [computer(Fight(foes="bunker").awacs_turn(pool)) for pool in (1, 2)] == [str(END), str(EndTurn(True))]
    interrupts = [computer(Fight().set(AWACS, escalation=pool).set(FOE, charge=1).fly()) for pool in (7, 8)]
    assert interrupts == [str(HoldFire()), "Fighter 1: Attack Lead"]


def test_ae_93_a_person_must_reinforce_first():
    fight = depleted().awacs_turn().refuses("AE-93", END).refuses("AE-93", Ploy("Event"))
    assert list(fight.match.actions()) == [Reinforce()]


def test_ae_95_events():
    assert (event((1, 1, 2))[WING].energy, event((1, 2, 1)).lead.cap) == (4, 5)
    assert event((2, 2)).sky.enemies[-1].type.name == "Old Fighter"
    assert [foe.hidden for foe in event((3, 3), Fight(foes="old-fighter destroyer rival fighter")).sky.enemies] == [
        0,
        0,
        1,
        1,
    ]
    assert [foe.charge for foe in event((3, 4), Fight(foes="jammer bomber aaa sam")).sky.enemies] == [0, 1, 1, 0]
    assert [pilot.has("Closure") for pilot in event((5, 6)).sky.pilots] == [1, 1]
    assert [foe.hp for foe in event((6, 6), Fight(foes="rival tank")).sky.enemies] == [6, 2]
    fight = event((5, 5))
    assert [fight.to_round(number).named("Transport")[0].in_play for number in (2, 3)] == [True, False]


@pytest.mark.parametrize(("status", "stakes"), [("in play", 3), ("destroyed", -3)])
def test_ae_95_an_order_is_settled_as_the_next_round_ends(status, stakes):
    fight = event((4, 5), Fight(foes="fighter rival")).set(SECOND, status=status)
    assert fight.go(END).escalation == 0
    assert fight.awacs_turn(0).go(END).escalation == stakes
