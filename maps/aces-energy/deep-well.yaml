title: Deep Well
ruleset: aces-energy
order: 9
briefing: >
  Vanadia's war runs on fuel from a deep-sea platform, with its pumps buried in a concrete bunker. Reposition into the
  far zone, crack the bunker and cut down its defenders before your own fuel runs short. Only the large guided bomb
  can pierce it, so load some before takeoff. A Strike aircraft's Interdiction drops that bomb perfectly, without a
  roll.
objectives:
  blue: Destroy the bunker and its defenders
  red: Keep the bunker standing
sitrep: strike
pilots: [anvil, spanner, gauntlet, static]
