title: Savage Skies lesson
ruleset: savage-skies
map: long-water.tmx
briefing: A lone Bf 109 is coming down Long Water. Learn to fly, to dodge and to shoot.
objectives:
  blue: Fly, dodge and shoot on a map of hexes
  red: Shoot down Kestrel
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, pilot: veteran, at: [12, 21], facing: north}
  - {name: Falke, side: red, aircraft: bf-109, pilot: regular, at: [12, 6], facing: south}
lesson:
  seed: 58
  mission: first-blood
  closing: >-
    Falke is down. Watch the cards: attack those who have already moved, and Evade when they have not. Next, lead a
    pair of Spitfires in First Blood. Hint shows what a veteran would do.
  steps:
    - say: >-
        This Spitfire is yours. Falke, a Bf 109, is coming down from the north. You will close with him, dodge his
        fire and shoot him down.
      look: Kestrel
    - say: Each round, every aircraft is dealt a card, and the highest flies first. This round that is you.
      look: Look at Kestrel
      rule: SS-14
    - say: >-
        An aircraft flies forward and turns once a round. You reach a plain green hex without a roll; a hex with a
        percentage is a gamble. Click the marked hex.
      click: 12, 15
      rule: SS-19
    - say: >-
        That is only a plan so far. These arrows would turn you as you arrive. One facing is free, and a harder turn
        needs a Piloting roll. Stay straight for now.
      look: Face 1
      rule: SS-21
    - say: >-
        Falke has yet to move, and the red figure is his chance to hit you. Evade gives his shots −2, and yours too,
        but you have no shot this turn.
      click: Evade
      rule: SS-27
    - say: Nothing happens until you fly the plan. Click Fly, then watch what he does.
      click: Fly
      rule: SS-16
      plays:
        - Evade at −2
        - 6 x Fly one hex
        - End the turn
        - 2 x Fly one hex
        - Fire Cannon at Kestrel
        - 3 x Fly one hex
        - End the turn
    - say: >-
        He fired and missed. The log keeps every roll: click one to see its dice and modifiers, or click 'rule' to
        read why.
      look: Log line
      rule: SS-36
    - say: >-
        Now strike back. A dashed gold ring marks an enemy that you can attack this turn. Click him, and the best
        attack is planned for you.
      click: Falke
      rule: SS-36
    - say: >-
        The large card gives your exact chance, and all that changes it. Close range and a shot from astern are best.
        These buttons choose which guns fire.
      look: Inner guns
      rule: SS-42
    - say: Fly the attack. Each die that makes 4 or more, after modifiers, is a hit.
      click: Fly and fire
      rule: SS-38
      plays:
        - 3 x Fly one hex
        - Fire Inner guns at Falke
        - Fly one hex
        - End the turn
        - 6 x Fly one hex
        - End the turn
    - say: >-
        Falke has one Wound, and as a mere Wingman he goes down at two. The side that has done more harm wins, so you
        are ahead.
      look: Blue's score
      rule: SS-58
    - say: He has flown past you. Click him again, and the plan turns you right round and onto his tail.
      click: Falke
      rule: SS-36
    - say: >-
        Turning right round is a reversal, and needs a Piloting roll at −4. The card shows the odds of both the turn
        and the shot. It is a gamble, but you have luck to spend.
      click: Fly and fire
      rule: SS-21
      plays:
        - Fly one hex
        - Turn 3 facings left
    - say: >-
        The Piloting roll fell short: 3, where you needed 4. A Benny buys the whole roll again, and can also soak up a
        Wound. You have only two. Spend one now.
      click: Reroll
      rule: SS-9
      plays:
        - Reroll
        - 6 x Fly one hex
        - Commit to 2 actions, each at −2
        - Fire Inner guns at Falke
