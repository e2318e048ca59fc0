title: Night Mail
ruleset: fate-dogfight
order: 3
map: gorge.tmx
briefing: >
  The mail must be over the mountains by morning, and Jim Javelin has been paid to see that it is not. He starts on
  your tail. Jink out of his sights, break free, then break off and run down the canyon. In the chase you name how
  hard each leg is: too easy and he shoots, too hard and you scrape the walls.
objectives:
  blue: Break free, break off and escape
  red: Stop the mailplane from escaping
blue: {pilot: larkin, aircraft: pelican, goal: escape}
red: {pilot: javelin, aircraft: kestrel, fate: 4}
hunter: red
light: night
aspects:
  - {name: Winding Canyon, fits: [evading, chase]}
