title: Cold Nets
ruleset: aces-energy
order: 2
briefing: >
  Vanadian intruders are racing across the IJrie fishing grounds, with fighters along to keep you busy. Destroy enough
  of them and the rest turn back. Every intruder that slips through costs you dearly, and so does a long chase. The
  intruders are unarmed but sturdy, so gang up and finish each before you start on the next.
objectives:
  blue: Shoot down the intruders before they slip through
  red: Run the intruders past the patrol
sitrep: patrol
pilots: [shiv, gauntlet, spanner, static]
