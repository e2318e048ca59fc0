title: Convoy
ruleset: aces-altitude
order: 2
briefing: >
  A manticore and two gargoyles fall on your airship above the rooftops, and they will go for its crew. If the helmsman
  dies, a passenger must take the helm before the ship falls. Fly your griffon level with the ship, so that each can
  answer an attack on the other with On Your Six, and pass dice to whichever needs them.
objectives:
  blue: Clear the sky of all three raiders
  red: Bring down the airship and its escort
options: {terrain: rooftops, target_crew: true}
units:
  - {name: Perseverance, side: blue, aircraft: airship-2}
  - {name: Warden, side: blue, aircraft: griffon, crew: [knight, scout]}
  - {name: Old Spite, side: red, aircraft: manticore}
  - {name: Flint, side: red, aircraft: gargoyle}
  - {name: Slate, side: red, aircraft: gargoyle}
