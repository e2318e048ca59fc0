"""The upper half of the Aces High: Energy board: seats, cards, gauges, and events shown one at a time."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from pygame import FRect

from engine import Match, load_scenario
from engine.bots import bot_for
from engine.rulesets.aces_energy.state import NOBODY, Held
from game.boards import board_for
from game.boards.aces_energy import cards, gauges, tokens, unfolding
from game.boards.aces_energy.layout import CAPTION, Layout, Seating
from tests.game.driver import Driver

SMALLEST_SKY = FRect(0, 52, 964, 370)


def six_pilots(tmp_path, sitrep, difficulty="Clear Skies"):
    path = tmp_path / "six.yaml"
    path.write_text(
        f"ruleset: aces-energy\ntitle: Six\nsitrep: {sitrep}\noptions: {{difficulty: {difficulty}}}\n"
        "pilots: [shiv, spanner, gauntlet, heron, anvil, static]\n"
    )
    return load_scenario(path)


def steps_of(name, most=250):
    """Each action of a game between bots, as the position before, the events and the position after."""
    match = Match(load_scenario(name), seed=2)
    bots = {side: bot_for(side, "rookie", 2) for side in ("blue", "red")}
    while not match.outcome and len(match.steps) < most:
        before = match.position
        events = match.play(bots[match.side].choose(match))
        yield before, events, match.position


@pytest.mark.parametrize("sitrep", ["furball", "strike", "search-and-rescue", "naval", "superweapon"])
def test_the_largest_forces_fit_the_smallest_window_without_overlap(tmp_path, sitrep):
    start = six_pilots(tmp_path, sitrep).start
    seating = Seating(start)
    seating.follow(start)
    places = Layout(gauges.field(SMALLEST_SKY), seating).places(start)
    assert places.keys() - {NOBODY} == {unit.id for unit in (*start.flight, *start.enemies)}
    rects = [
        tokens.plaque(place).union(place.rect.inflate(0, -8))
        if 0 <= number < start.size
        else place.rect.move_to(height=place.size + CAPTION)
        for number, place in places.items()
    ]
    assert all(SMALLEST_SKY.contains(rect) for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]


def test_a_unit_keeps_its_seat_when_another_is_destroyed():
    start = load_scenario("aces-energy-duel").start
    board = board_for(load_scenario("aces-energy-duel"))
    first, *others = start.enemies
    before = [board.spots()[enemy.id] for enemy in others]
    board.catch_up(start.with_unit(replace(first, status="destroyed")))
    assert first.id not in board.spots()
    assert [board.spots()[enemy.id] for enemy in others] == before


@pytest.mark.parametrize("name", ["daily-bread", "deep-well"])
def test_events_alone_bring_the_numbers_on_show_to_where_the_engine_has_them(name):
    def numbers(sortie):
        pilots = [(each.surv, each.zone, each.altitude, each.locks) for each in sortie.flight]
        return pilots, [(each.id, each.hp, each.zone) for each in sortie.enemies], sortie.lead, sortie.ward_damage

    changes = 0
    for before, events, after in steps_of(name):
        shown = before
        for event in events:
            shown = unfolding.after(shown, event, after)
        assert numbers(shown) == numbers(after)
        changes += numbers(before) != numbers(after)
    assert changes > 10


def test_a_card_words_tokens_and_hides_bookkeeping():
    sortie = Match(load_scenario("aces-energy-duel"), seed=1).position
    held = (
        Held("Catch", 1, "Bait", "AE-60"),
        Held("Catch", 1, "Bait", "AE-60"),
        Held("Forward", -2, "Ask a Question", "AE-91"),
        Held("MAP", 1, "Shoot", "AE-31"),
        Held("FATIGUE", 1, "Full Throttle", "AE-31", "Full Throttle"),
    )
    card = cards.card(sortie.with_unit(replace(sortie.pilot(0), held=held)), 0)
    assert [figure.name for figure in card.conditions] == ["−2 Forward", "Full Throttle Fatigued"]
    assert "Catch ×2" in [figure.name for figure in card.traits]
    assert not [figure for figure in card.traits if "MAP" in figure.name]


def test_pointing_at_an_enemy_shows_its_card():
    game = Driver().battle("aces-energy-duel")
    enemy = game.match.position.enemies[-1]
    game.point(game.board.spots()[enemy.id].picture.center)
    game.app.frame(0)
    assert game.board.inspected == enemy.id


def test_the_balance_of_power_opens_to_its_start_and_its_deciding_marks(tmp_path):
    game = Driver().battle(Match(six_pilots(tmp_path, "furball", "Gale"), seed=1))
    tip = game.find("Balance of Power").tip
    assert (tip.title, tip.rule) == ("Balance of Power  −3", "AE-96")
    assert tip.text == "The flight wins at +1 and loses at −7."


def test_the_board_sleeps_while_a_person_thinks():
    game = Driver().battle("aces-energy-duel")
    assert not game.board.update(0.02)


def test_a_briefing_may_change_the_forces():
    scenario = load_scenario("aces-energy-duel")
    board, easier = board_for(scenario), scenario.with_options(difficulty="Clear Skies").start
    board.catch_up(easier, jump=True)
    assert len(easier.enemies) > len(scenario.start.enemies)
    assert all(enemy.id in board.spots() for enemy in easier.enemies)
