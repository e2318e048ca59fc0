"""AE-34: a pilot's turn, built from cards and then committed."""

from functools import partial

from pygame import FRect

from engine.rulesets.aces_energy import plans
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.prices import price
from engine.rulesets.aces_energy.state import Step
from engine.state import Refusal
from game.boards.aces_energy import glossary
from game.boards.aces_energy.desk import aiming, hand, strip, tuning
from game.boards.aces_energy.desk.aiming import Aim
from game.boards.aces_energy.desk.cards import Card
from game.boards.aces_energy.desk.chips import CHIP, CHIP_KEYS, Chip, draw_chips
from game.boards.aces_energy.desk.draft import DANGERS, Draft, danger_of, second_click
from game.boards.aces_energy.desk.insight import Insight, described, first_check
from game.boards.aces_energy.desk.keywords import tags_of
from game.boards.aces_energy.desk.panel import Outbox, Overlay, Panel, below
from game.boards.aces_energy.desk.standing import waiting_card
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.widgets import GAP, Button

PLAN, TRACK, COMMIT, TOLL, LABEL = 57, 20, 146, 214, 132


class Planner(Panel):
    def __init__(self, draft: Draft, outbox: Outbox) -> None:
        super().__init__(draft.sortie, outbox)
        self.tab = hand.POSITIONING
        self._adopt(draft, len(draft.legs) - 1)

    def _adopt(self, draft: Draft, selected: int) -> None:
        if not draft.legs or self.tab == hand.POSITIONING:
            self.tab = hand.SUGGESTED if draft.legs else hand.POSITIONING
        self.draft, self.hand, self.selected = draft, hand.sorted_hand(draft), min(selected, len(draft.legs) - 1)
        self.aim: Aim | None = None
        self.pinned = False  # whether the selected step's odds stay over the sky
        self.risky: Draft | None = None  # a change that waits for its second click
        self.rewind()

    # Changing the plan

    def _put(self, place: int, step: Step) -> None:
        draft = self.draft.with_step(place, step)
        if self._new_dangers(draft) and not (self.risky and self.risky.steps == draft.steps):
            self.risky = draft
        else:
            self._adopt(draft, place)

    def _new_dangers(self, draft: Draft) -> list[str]:
        return [each for each in DANGERS if draft.dangers.count(each) > self.draft.dangers.count(each)]

    def _remove(self, place: int) -> None:
        self._adopt(self.draft.with_step(place, None), place)

    def _back(self) -> None:
        if self.aim or self.risky:
            self._adopt(self.draft, self.selected)
        elif (last := len(self.draft.legs) - 1) >= self.draft.fixed:
            self._remove(self.selected if self.selected >= max(1, self.draft.fixed) else last)

    def _select(self, place: int) -> None:
        pinned = not (self.pinned and place == self.selected)
        self._adopt(self.draft, max(0, place))
        self.pinned = pinned

    def _play(self, ability: Ability) -> None:
        place = self.draft.place_for(ability)
        choices = aiming.by_unit(self.draft, place, ability)
        if len(choices) == 1:
            self._put(place, *choices.values())
        else:
            self.risky = None
            self.setter("aim", Aim(place, ability))()

    def _turn_to(self, tab: str) -> None:
        self.tab, self.risky = tab, None
        self.rewind()

    def _commit(self) -> None:
        self.outbox.send(*self.draft.actions())

    # Cards

    def _maneuver_card(self, ability: Ability) -> Card:
        if not ability.plannable:
            return waiting_card(self.outbox, ability)
        draft, place = self.draft, self.draft.place_for(ability)
        card = partial(Card, ability.name, hand.gist(self.sortie, ability), ability.rule, partial(self._play, ability))
        words = described(ability)
        if not (ways := draft.ways(place, ability)):
            refusal = plans.why_no_way(draft.before(place), ability, first=not place)
            greyed = words._replace(warnings=(refusal.reason,), rule=refusal.rule) if refusal else words
            return card(lambda: greyed, str(ability.cost.energy or ""), refusal=refusal)
        step = draft.usual(place, ways)
        leg, pilot = draft.trying(place, step), draft.pilot_at(place)
        due, gain = price(pilot, ability, step).energy, plans.planner(leg.after).energy - pilot.energy
        cost = "X" if ability.cost.x == "energy" else f"+{gain}" if gain > 0 and not due else str(due or "")
        check = first_check(leg.rolls) if len({way.target for way in ways}) == 1 else None

        def explain() -> Insight:
            insight = tuning.insight_into(draft, place, step).about(ability)
            change = [f"Your Energy would go from {pilot.energy} to {insight.energy}."] * (
                insight.energy != pilot.energy
            )
            if check:
                return insight._replace(hints=(*change, *insight.hints))
            return words._replace(hints=tuple(change), warnings=insight.warnings, energy=insight.energy)

        danger = danger_of(leg) if check or leg.dangers else ""  # another target may not be a waste
        # The abbreviations are left for the whole text, which explains them.
        return card(explain, cost, tuple(tag.lower() for tag in tags_of(ability) if len(tag) > 3), check, danger)

    def _chips(self) -> list[Chip]:
        place, ability = self.selected, abilities()[self.draft.steps[self.selected].maneuver]
        chips = tuning.chips_for(self.draft, place, partial(self._put, place))
        if len({tuning.named_by(step) for step in self.draft.ways(place, ability)}) > 1:
            chips.append(Chip("Change target", self.setter("aim", Aim(place, ability))))
        if aiming.extras(self.draft, place):
            chips.append(Chip("Extra targets", self.setter("aim", Aim(place, ability, extra=True))))
        return chips

    # Drawing

    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        draft = self.draft
        row = FRect(rect.left, rect.top, rect.width - COMMIT - GAP, PLAN)
        pointed = strip.draw_plan(ui, row, draft, self.selected, self._select, self._remove)
        refusal = Refusal("AE-25", "Pick the target first, or cancel.") if self.aim else draft.refusal
        commit = Button("Commit", self._commit, "return", draft.pilot.name, primary=True, refusal=refusal)
        commit.draw(ui, FRect(row.right + GAP, rect.top, COMMIT, PLAN))
        ui.hotkey("backspace", self._back, "Remove a step")
        for key, by in ("up", -1), ("down", 1):
            ui.hotkey(key, partial(self._select, self.selected + by), "Another step of the plan")
        tuned = self._draw_tuning(ui, FRect(rect.left, rect.top + PLAN + 5, rect.width, CHIP))
        track = FRect(rect.left, rect.top + PLAN + CHIP + 11, rect.width, TRACK)
        tabs = FRect(rect.left, track.bottom + 8, rect.width, CHIP + 2)
        self._draw_tabs(ui, tabs)
        cards = (
            aiming.target_cards(draft, self.aim, self._put)
            if self.aim
            else list(map(self._maneuver_card, self.hand.get(self.tab, ())))
        )
        overlay = self.shelf(ui, below(rect, tabs.bottom + 6 - rect.top), cards)
        insight = overlay.insight or tuned or (None if pointed is None or self.pinned else self._insight(pointed))
        ghost = insight or (cards[0].insight if self.aim and cards else None)
        self._draw_energy(ui, track, ghost.energy if ghost else None)
        pinned = self._insight(self.selected) if self.pinned and draft.legs and not self.aim else None
        return overlay._replace(
            insight=insight,
            lines=[line for step in draft.steps for line in tuning.lines_of(draft.pilot.id, step)],
            pinned=pinned and pinned._replace(hints=(*pinned.hints, "Click the step again to close this.")),
            notice=second_click(self._new_dangers(self.risky)[0]) if self.risky else "",
        )

    def _insight(self, place: int) -> Insight:
        step = self.draft.steps[place]
        insight = tuning.insight_into(self.draft, place, step)
        return insight if insight.check else insight.about(abilities()[step.maneuver])

    def _draw_tuning(self, ui: Ui, rect: FRect) -> Insight | None:
        draft = self.draft
        chips = self._chips() if self.selected >= draft.fixed and not self.aim else []
        if not chips:
            ui.text(self._advice(), rect.midleft, theme.BODY, theme.PALE_GOLD, room=rect.width)
            return None
        name = f"Adjust {draft.steps[self.selected].maneuver}"
        label = ui.text(name, rect.midleft, theme.TAG, theme.QUIET)
        left = max(label.right + GAP, rect.left + LABEL)
        chip = draw_chips(ui, FRect(left, rect.top, rect.right - left, CHIP), chips, iter(CHIP_KEYS))
        return chip.explain() if chip and chip.explain else None

    def _advice(self) -> str:
        if self.aim:
            whom = "an extra target" if self.aim.extra else "a target" if self.aim.ability.targets else "an ally"
            return f"{self.aim.ability.name}: click {whom}, in the sky or below."
        if refusal := self.draft.legs and self.draft.refusal:
            return refusal.reason
        if self.draft.legs:
            return "Add more cards, or Commit. Click a step to adjust it."
        return (
            f"{self.draft.pilot.name}'s turn. Start with one Positioning: it gains the Energy that pays for the rest."
        )

    def _draw_energy(self, ui: Ui, rect: FRect, ghost: int | None) -> None:
        draft = self.draft
        passed = [draft.pilot_at(place).energy for place in range(len(draft.legs))]
        words = f"Energy {passed[0]} → {draft.pilot.energy}" if passed else f"Energy {draft.pilot.energy}"
        ui.explain(ui.text(words, rect.midleft, theme.LABEL), strip.energy_tip(draft))
        track = FRect(rect.left + LABEL, rect.top, rect.width - LABEL - TOLL - GAP, rect.height)
        strip.draw_track(ui, track, draft.pilot, passed, ghost)
        strip.draw_toll(ui, FRect(track.right + GAP, rect.top - 1, TOLL, rect.height + 2), draft)

    def _draw_tabs(self, ui: Ui, rect: FRect) -> None:
        if self.aim:
            Button("Cancel", self._back, "backspace").draw(ui, rect.move_to(width=160))
            return
        tabs = list(self.hand)
        place = rect.move_to(width=min(rect.width - 340, 84 * len(tabs)))
        widgets.switch(ui, place, "Cards", [(tab, tab) for tab in tabs], self.tab, self._turn_to)
        for key, by in ("left", -1), ("right", 1):
            ui.hotkey(
                key,
                partial(self._turn_to, tabs[((tabs.index(self.tab) if self.tab in tabs else 0) + by) % len(tabs)]),
                "Another group of cards",
            )
        orders = FRect(rect.right - 156, rect.top, 156, rect.height)
        self.orders_button().draw(ui, orders)
        left = f"{self.draft.pilot.cap} Cap left after this plan"
        said = ui.text(left, (orders.left - 12, rect.centery), theme.SMALL, theme.QUIET, "midright")
        ui.explain(said, Tip(left, glossary.note("Cap"), rule="AE-4"))
