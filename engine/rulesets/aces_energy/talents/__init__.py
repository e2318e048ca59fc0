"""What a pilot learns or fits: Tactics by Specialization, perks and modules."""

from engine.rulesets.aces_energy.talents import (
    ace_perks,
    acrobat,
    ambush_predator,
    braggart,
    cloudhead,
    disc_jockey,
    duelist,
    hammer_dropper,
    high_roller,
    knife_fighter,
    modules,
    multitooler,
    ooda_looper,
    perks,
    reconnoiter_reporter,
    redline_racer,
    sibyl,
    storyteller,
)

SPECIALIZATIONS = {  # each has seven Tactics, then three tagged MASTERY
    "Multitooler": multitooler.TACTICS,
    "Knife Fighter": knife_fighter.TACTICS,
    "Hammer-Dropper": hammer_dropper.TACTICS,
    "Disc Jockey": disc_jockey.TACTICS,
    "Acrobat": acrobat.TACTICS,
    "Ambush Predator": ambush_predator.TACTICS,
    "Braggart": braggart.TACTICS,
    "Cloudhead": cloudhead.TACTICS,
    "Duelist": duelist.TACTICS,
    "High-Roller": high_roller.TACTICS,
    "OODA-Looper": ooda_looper.TACTICS,
    "Reconnoiter Reporter": reconnoiter_reporter.TACTICS,
    "Redline Racer": redline_racer.TACTICS,
    "Sibyl": sibyl.TACTICS,
    "Storyteller": storyteller.TACTICS,
}
TACTICS = tuple(tactic for tactics in SPECIALIZATIONS.values() for tactic in tactics)
PERKS = (*perks.PERKS, *ace_perks.PERKS)
MODULES = modules.MODULES
