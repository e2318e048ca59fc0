"""The hangar's actions: licenses, gear and gifts of RP."""

from msgspec.structs import replace

from engine.rulesets.aces_energy.career import gear, licenses, war
from engine.rulesets.aces_energy.career.state import Airman, Base, Career, added, tallied
from engine.state import Action, Refusal

_SOLD, _CHANGED = "sold a level", "changed aircraft"  # tallies: in which Deployment they last did


class Errand(Action[Career], frozen=True):
    """Something that one pilot does on the ground."""

    airman: int

    def refusal(self, position: Career) -> Refusal | None:
        if position.phase in ("sortie", "ended"):
            return Refusal("AC-7", "The war is over." if position.ending else "That is done between missions.")
        if self.airman not in [each.id for each in position.roster]:
            return Refusal("AC-11", "That pilot is not on the roster.")
        return self.hitch(position, position.units[self.airman])

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        return None

    def perform(self, table: Base) -> None:
        self.run(table, table.position.units[self.airman])

    def run(self, table: Base, airman: Airman) -> None:
        raise NotImplementedError


class BuyLicense(Errand, frozen=True):
    """Its next level."""

    license: str

    def __str__(self) -> str:
        return f"Buy a level of {self.license}"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        if self.license not in licenses.LICENSES:
            return Refusal("AC-15", "There is no such license.")
        if (level := licenses.level(airman, self.license)) == len(licenses.PRICES):
            return Refusal("AC-15", f"{airman.name} has every level of it.")
        if (price := gear.price(career, level + 1)) > airman.rp:
            return Refusal("AC-15", f"It costs {price} RP, and {airman.name} has {airman.rp}.")
        return None

    def run(self, table: Base, airman: Airman) -> None:
        level = licenses.level(airman, self.license) + 1
        price = gear.price(table.position, level)
        table.change(airman, rp=airman.rp - price, licenses=added(airman.licenses, self.license))
        wording = "{unit} buys level {level} of {name} for {rp} RP"
        table.tell("license", "AC-15", airman, wording, level=level, name=self.license, rp=price)


class SellLicense(Errand, frozen=True):
    """AC-14: its highest level."""

    license: str

    def __str__(self) -> str:
        return f"Sell a level of {self.license}"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        if not career.options.standing_budget:
            return Refusal("AC-14", "Levels sell back only with a Standing budget.")
        if not licenses.level(airman, self.license):
            return Refusal("AC-14", f"{airman.name} has no level of it to sell.")
        return _once_a_deployment(airman, _SOLD)

    def run(self, table: Base, airman: Airman) -> None:
        _note(table, airman, _SOLD)
        lose_a_level(table, airman, self.license, "AC-14")
        war.earn(table, airman, licenses.PRICES[licenses.level(airman, self.license) - 1], "AC-14")


class ChooseAircraft(Errand, frozen=True):
    key: str

    def __str__(self) -> str:
        return f"Fly the {self.key}"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        slow = career.options.slow_market and self.key != airman.aircraft
        return _unlicensed(airman, "aircraft", self.key) or (_once_a_deployment(airman, _CHANGED) if slow else None)

    def run(self, table: Base, airman: Airman) -> None:
        career = table.position
        if self.key != airman.aircraft:
            table.position = career.with_unit(gear.within_license(career, replace(airman, aircraft=self.key)))
            if any(airman.id in each.flight for each in career.flown):  # the first choice is free
                _note(table, airman, _CHANGED)
            table.tell("gear", "AC-15", airman, "{unit} takes the {name}", name=career.stores.aircraft[self.key].name)


class ChooseOrdnance(Errand, frozen=True):
    """With no key, they carry what best suits each mission."""

    key: str = ""

    def __str__(self) -> str:
        return f"Carry the {self.key.upper() or 'best load'}"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        return _unlicensed(airman, "ordnance", self.key) if self.key else None

    def run(self, table: Base, airman: Airman) -> None:
        table.change(airman, ordnance=self.key)


class FitModule(Errand, frozen=True):
    """Or take it out, if it is fitted."""

    name: str

    def __str__(self) -> str:
        return f"Fit or remove {self.name}"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        aircraft = career.stores.aircraft[airman.aircraft]
        full = self.name not in airman.modules and len(airman.modules) >= aircraft.module_slots
        no_slot = Refusal("AC-15", f"The {aircraft.name} has no free slot.") if full else None
        return _unlicensed(airman, "module", self.name) or no_slot

    def run(self, table: Base, airman: Airman) -> None:
        fitted = self.name in airman.modules
        others = tuple(name for name in airman.modules if name != self.name)
        table.change(airman, modules=others if fitted else (*others, self.name))
        table.tell("gear", "AC-15", airman, "{unit} removes {name}" if fitted else "{unit} fits {name}", name=self.name)


class GiveRP(Errand, frozen=True):
    to: int
    rp: int

    def __str__(self) -> str:
        return f"Give {self.rp} RP"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        if self.to == airman.id or self.to not in [each.id for each in career.roster]:
            return Refusal("AC-8", "RP goes to another pilot on the roster.")
        return None if 0 < self.rp <= airman.rp else Refusal("AC-8", f"{airman.name} has {airman.rp} RP to give.")

    def run(self, table: Base, airman: Airman) -> None:
        other = table.position.units[self.to]
        table.change(airman, rp=airman.rp - self.rp)
        table.change(other, rp=other.rp + self.rp)
        table.tell("gift", "AC-8", airman, "{unit} gives {other} {rp} RP", other=other.name, rp=self.rp)


def lose_a_level(table: Base, airman: Airman, name: str, rule: str) -> None:
    airman = table.change(airman, licenses=added(table.now(airman).licenses, name, -1))
    table.position = table.position.with_unit(gear.within_license(table.position, airman))
    wording = "{unit}'s {name} license drops to level {level}"
    table.tell("license", rule, airman, wording, name=name, level=licenses.level(airman, name))


def _unlicensed(airman: Airman, kind: licenses.Kind, key: str) -> Refusal | None:
    if key not in licenses.every(kind):
        return Refusal("AC-15", f"No license offers that {kind}.")
    name, level = licenses.license_for(kind, key)
    return Refusal("AC-15", f"It needs level {level} of {name}.") if licenses.level(airman, name) < level else None


def _once_a_deployment(airman: Airman, deed: str) -> Refusal | None:
    done = tallied(airman.tallies, deed) > airman.deployments
    return Refusal("AC-14", f"{airman.name} has already {deed} in this Deployment.") if done else None


def _note(table: Base, airman: Airman, deed: str) -> None:
    tallies = table.now(airman).tallies
    table.change(airman, tallies=added(tallies, deed, airman.deployments + 1 - tallied(tallies, deed)))
