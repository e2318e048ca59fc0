"""The Fate Dogfight board: the scene above, and below it the dice, the ladder and the cards."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect, Surface, Vector2

from engine.events import Event
from engine.match import Match
from engine.rulesets.fate_dogfight.state import SIGHTS, Dogfight
from engine.scenario import Scenario
from engine.state import Answer, Question
from game.boards.board import Board
from game.boards.fate_dogfight import desk, offers, pilots, tray
from game.boards.fate_dogfight.desk import Desk
from game.boards.fate_dogfight.offers import Offer
from game.boards.fate_dogfight.scene import Scene
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.odds_card import OddsCard
from game.ui.spacing import CROWDED, clear_place
from game.ui.unit_card import UnitCard

PROMPT = 36
FOOT = 8 + tray.HEIGHT + PROMPT + desk.HEIGHT + 12
READING = 0.7  # seconds for a line of the story
QUICK = {"round": 0.0, "roll": 0.5, "declare": 0.5, "shot": 0.45, "hit": 0.3, "nothing": 0.5}
ON_THE_MOVE = frozenset({"round", "declare", "compel", "roll", "spend", "fate"})  # these need no still picture
TOLD_LINES = 3


class DogfightBoard(Board[Dogfight]):
    narrates = True
    help = (
        ("Click a card, or 1 to 4", "Do what it says. Enter takes the gold one"),
        ("Click a chip, or its digit", "Pick an aspect to spend on, or a chase's difficulty"),
        ("A, R, P", "After a roll: add the bonus, re-roll, or pass"),
        ("L", "Lead a leg of a chase at the difficulty that is picked"),
    )
    view_help = (
        ("Right-click", "On a card or a figure, open its rule"),
        ("Point at a plane, or I", "See its pilot's card"),
    )
    legend = (
        "On the ladder each pilot's total is filled in with their colour, and the gold outline is where the picked "
        "aspect would take yours. Under a pilot's name, squares are stress boxes and circles are consequences."
    )

    def __init__(self, scenario: Scenario[Dogfight]) -> None:
        super().__init__(scenario)
        self.scene, self.desk = Scene(scenario.start), Desk(self.order)
        self._clash = scenario.start.clash  # the dice on show
        self._tumbling: dict[int, float] = {}
        self._told: tuple[Event, ...] = ()  # lately
        self._viewer = 0  # whom the ladder speaks of: the last person to be asked anything

    @property
    def progress(self) -> str:
        fight = self.position
        return super().progress + f" · {fight.phase.capitalize()}" * (fight.phase != "chase" and not fight.outcome)

    def card(self, unit: int) -> UnitCard:
        return pilots.card(self.position, self.position.units[unit])

    # Animation

    def expect(self, events: Sequence[Event], position: Dogfight) -> None:
        super().expect(events, position)
        self.desk, self.pinned = Desk(self.order), None
        self.queued.clear()  # a second click was meant for the decision just made
        for event in events:
            if event.throw:
                self._clash = position.clash
                rollers = {die.name for die in event.throw.dice}
                self._tumbling = {flyer.id: 0.0 for flyer in position.units if flyer.side.title() in rollers}
            if event.kind == "roll":
                self.scene.fly_on(self.position)
            elif event.kind == "minion":
                self.scene.turn_on_a_minion(next(flyer.id for flyer in position.units if flyer.side == event.side))

    def catch_up(self, position: Dogfight, *, jump: bool = False) -> None:
        super().catch_up(position, jump=jump)
        self._clash = position.clash
        if jump:
            self.scene.restart(position)
            self.desk, self._tumbling, self._told = Desk(self.order), {}, ()
        else:
            self.scene.follow(position)

    def ready_for(self, event: Event | None) -> bool:
        return self.scene.settled or (event is not None and event.kind in ON_THE_MOVE)

    def show(self, event: Event) -> float:
        if event.kind != "round":
            self._told = (*self._told, event)[-TOLD_LINES:]
        if event.throw or event.kind == "spend":
            self._clash, self._tumbling = self.coming.clash, {}
        flyer = next((flyer.id for flyer in self.position.units if flyer.side == event.side), None)
        seconds = QUICK.get(event.kind, READING)
        return seconds if flyer is None else seconds + self._act_out(event, flyer)

    def _act_out(self, event: Event, flyer: int) -> float:
        """Returns any extra seconds that it needs."""
        scene, place = self.scene, self.scene.place(flyer)
        match event.kind:
            case "position" | "free" | "chase" | "jink":
                scene.follow(self.coming)
            case "shot":
                scene.shoot(flyer, hits=bool(event.facts["hits"]))
            case "hit":
                scene.effects.blast(place, 0.35)
            case "consequence":
                scene.planes[flyer].damage += 1
                scene.effects.blast(place, 0.7)
                scene.effects.say(place, str(event.facts["name"]), theme.DANGER)
            case "aspect":
                scene.effects.say(place, str(event.facts["name"]), theme.SAFE)
            case "minion":
                scene.down_a_minion(flyer)
                return 0.6
            case "shot down":
                scene.effects.blast(place, 1.3)
                scene.planes[flyer].go_down(spinning=True)
                return 0.8
            case "landing":
                scene.planes[flyer].go_down(spinning=False)
                return 0.8
            case "escape":
                scene.let_go(flyer)
        return 0.0

    def update(self, seconds: float) -> bool:
        self._tumbling = {flyer: age + seconds for flyer, age in self._tumbling.items()}
        return self.scene.update(seconds) or bool(self._tumbling)

    def sharpen(self) -> None:
        self.scene.backdrop.sharpen()

    # Drawing

    def draw(self, ui: Ui, area: FRect, match: Match[Dogfight] | None) -> None:
        fight, question = self.position, match.question if match else None
        stage = area.move_to(height=area.height - FOOT)
        foot = FRect(area.left, stage.bottom, area.width, FOOT)
        chooser = question.unit.id if question else self.active
        if match:
            self._viewer = chooser
        over_scene = ui.add(Control(area, "Scene"))
        self.scene.draw(ui, stage, names=True)
        pointed = (
            flyer.id for flyer in fight.units if over_scene and self.scene.bounds(flyer.id).collidepoint(ui.pointer)
        )
        self.inspected = next(pointed, chooser if self.pinned is None else self.pinned)
        heading = ui.keep("plaques", fight, partial(pilots.draw_heading, ui, stage, fight))
        inputs = self.desk, self.desk.picked, fight, question, bool(match), self._told
        lower = FRect(foot.left, foot.top + 8 + tray.HEIGHT, foot.width, FOOT - 8 - tray.HEIGHT)
        upper = foot.move_to(height=foot.height - lower.height)
        dice = inputs, self._clash, self._tumbling
        ui.keep("tray", dice, partial(self._draw_tray, ui, upper, question), upper)
        if hovered := ui.keep("desk", inputs, partial(self._draw_desk, ui, lower, match, chooser), lower):
            self._draw_odds(ui, stage, heading, *hovered)

    def _draw_tray(self, ui: Ui, rect: FRect, question: Question[Any] | None) -> None:
        ui.fill(rect, theme.PANEL)
        ui.fill(rect.move_to(height=1), theme.LINE)
        boost = self.desk.boost(self.position, question)
        inside = _tray_at(rect)
        tray.draw(ui, inside, self.position, self._clash, self._viewer, self._tumbling, boost.bonus if boost else 0)

    def _draw_desk(
        self, ui: Ui, rect: FRect, match: Match[Dogfight] | None, chooser: int
    ) -> tuple[Offer, FRect] | None:
        ui.fill(rect, theme.PANEL)
        cards = FRect(rect.left + 16, rect.top + PROMPT, rect.width - 32, desk.HEIGHT)
        if match is None:
            self._draw_story(ui, cards.move(0, -18))
            return None
        flyer, y = self.position.units[chooser], rect.top + PROMPT / 2
        prompt = match.question.prompt if match.question else offers.situation(self.position)
        name = ui.text(flyer.name, (cards.left, y), theme.LABEL, theme.SIDE[flyer.side])
        ui.text(prompt, (name.right + 10, y), theme.PROSE, room=cards.right - name.right - 10)
        return self.desk.draw(ui, cards, self.position, match.question)

    def _draw_story(self, ui: Ui, rect: FRect) -> None:
        """The last few events, while nobody is asked anything."""
        for age, event in enumerate(reversed(self._told)):
            colour = theme.FAINT if age else theme.SIDE[event.side] if event.side else theme.TEXT
            spot = rect.centerx, rect.top + 66 - 27 * age - 6 * bool(age)
            ui.text(event.text, spot, theme.PROSE if age else theme.HEADING, colour, "center", rect.width)
        if self.skippable and not self.coming.outcome:
            ui.text("Click or press Space to skip", rect.midbottom, theme.SMALL, theme.FAINT, "center")

    def _draw_odds(self, ui: Ui, stage: FRect, heading: Sequence[FRect], offer: Offer, place: FRect) -> None:
        if offer.rolls:
            odds, inside = OddsCard([roll.for_goal for roll in offer.rolls]), stage.inflate(-16, -16)
            shown = [(rect, CROWDED) for rect in (*heading, *self.scene.minion_bounds)]  # these give way to the planes
            for flyer in self.position.units:
                tag = ui.tag_box(*self.scene.name_tag(flyer), "center")
                shown += [(self.scene.bounds(flyer.id), 3 * CROWDED), (tag, 3 * CROWDED)]
            shown += [(control.rect, CROWDED) for control in ui.controls if control.name == SIGHTS]
            near, below = Vector2(place.centerx, inside.bottom), _tray_at(stage.move_to(top=stage.bottom))
            rect = clear_place(odds.size(ui), near, inside, shown)
            # With no room in the sky it may lie over the ladder between the dice, unless the choice is about them.
            if rect.collidelist([hidden for hidden, _ in shown]) >= 0 and not isinstance(offer.action, Answer):
                dice = [(hand, 100 * CROWDED) for hand in tray.hand_places(below)]
                rect = clear_place(odds.size(ui), near, inside.union(below), shown + dice)
            odds.draw(ui, rect, None)

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        self.scene.draw(ui, area, names=whole)
        if whole:
            pilots.draw_heading(ui, area, self.position)

    def poster(self, size: tuple[int, int]) -> Surface:
        return self.scene.poster(size)


def _tray_at(foot: FRect) -> FRect:
    return FRect(foot.left + 16, foot.top + 8, foot.width - 32, tray.HEIGHT)
