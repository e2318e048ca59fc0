title: Altitude lesson
ruleset: aces-altitude
briefing: A griffon rider is over the fields. Learn to spend your dice on height and on blows.
objectives:
  blue: Strike from above
  red: Ground or destroy Zephyr
options: {terrain: fields}
units:
  - {name: Zephyr, side: blue, aircraft: airship-3}
  - {name: Reaver, side: red, aircraft: griffon, hit_points: 70}
lesson:
  seed: 100
  mission: first-feathers
  closing: >-
    Reaver is down, and only just in time: your own pilot has blacked out in the thin air. Stay just above the enemy,
    and keep a die back. Next, try First Feathers. Hint shows what a veteran would do.
  steps:
    - say: >-
        There is no map here, only twelve altitudes. You fly the airship Zephyr. Whoever is higher attacks with
        advantage, and below altitude 1 is the ground.
      look: Low Altitude
      rule: AH-21
    - say: >-
        First comes the Scramble: one d20 sets your opening altitude and who goes first. This roll is poor, and you
        may roll up to three more times.
      click: Re-roll
      rule: AH-8
      plays:
        - Re-roll
    - say: Much better. A new roll would replace it, good or bad, so keep this one.
      click: Keep
      rule: AH-9
      plays:
        - 2 x Keep
    - say: >-
        Each turn you roll stunt dice. Three alike, or three in a row, make an Angle, and each Angle is one more
        action. The best are framed in green.
      click: Make 2 Angles
      rule: AH-14
      plays:
        - Make an Angle of 1-1-1
        - Make an Angle of 2-2-2
    - say: Once a turn, one die can climb or dive by its face. Pick this one up.
      click: 'Die 0: 2'
      rule: AH-15
    - say: Climb with it. Above altitude 6 you roll more stunt dice, but a pilot may black out in the thin air.
      click: Climb
      rule: AH-33
      plays:
        - Climb 2
    - say: 'Keep what is left: spare dice pay for gut moves in the enemy''s turn. Go on to your actions.'
      click: Action phase
      rule: AH-17
      plays:
        - End the stunt phase
    - say: 'You are above Reaver, so you have advantage: roll two d20s and keep the better. Fire the cannon.'
      click: Cannon
      rule: AH-21
      plays:
        - 'Zephyr: Cannon at Reaver'
        - Pass
    - say: >-
        A hit also knocks its target down an altitude, once a turn. Each Angle bought another action, so fire again.
      click: Cannon
      rule: AH-28
      plays:
        - 'Zephyr: Cannon at Reaver'
        - Spend a 2
    - say: Reaver spent its die to climb instead of dropping. You have one action left, so fire again.
      click: Cannon
      rule: AH-55
      plays:
        - 'Zephyr: Cannon at Reaver'
    - say: >-
        Your actions are spent. Fangs Out could trade your last die for one more attack, but you may need that die.
        End the turn.
      click: End turn
      rule: AH-53
      plays:
        - End turn
        - Dive 2 for AC
        - Make an Angle of 3-3-3
        - End the stunt phase
        - 'Reaver''s Scout: Longbow at Zephyr'
    - say: >-
        You are hit, and would drop. This is why you kept a die: Evasive Action spends it to climb by its face.
      click: Spend a 3
      rule: AH-52
      plays:
        - Spend a 3
        - 'Go on: Longbow'
        - 'Reaver''s Scout: Longbow at Zephyr'
        - 'Go on: Longbow'
        - End turn
    - say: Your turn again, with new dice. Make the Angles first.
      click: Make 4 Angles
      rule: AH-14
      plays:
        - 2 x Make an Angle of 1-2-3
        - Make an Angle of 2-3-4
        - Make an Angle of 4-4-4
    - say: >-
        You win when Reaver has no hit points left, or meets the ground. Point at the cannon to see your odds, then fire.
      click: Cannon
      rule: AH-55
      plays:
        - 'Zephyr: Cannon at Reaver'
        - Spend a 2
    - say: Four Angles gave you five actions. Fire again.
      click: Cannon
      rule: AH-55
      plays:
        - 'Zephyr: Cannon at Reaver'
    - say: It has only a few hit points left. Fire once more.
      click: Cannon
      rule: AH-55
      plays:
        - 'Zephyr: Cannon at Reaver'
        - End turn
