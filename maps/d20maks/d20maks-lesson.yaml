title: d20MAKS lesson
ruleset: d20maks
map: gulf.tmx
briefing: A MiG is crossing the gulf. Learn speed, height, missiles and guns.
objectives:
  blue: Use speed, height, missiles and guns
  red: Get away from Viper
units:
  - {name: Viper, side: blue, aircraft: f-16, at: [38, 66], facing: north, altitude: 4}
  - {name: Bandit, side: red, aircraft: mig-29, at: [38, 50], facing: north, altitude: 5, speed: All-out}
lesson:
  seed: 15
  mission: mig-alley
  closing: >-
    Bandit is down. Speed keeps you alive, and a lock or a line-up lets you hit in spite of it. Next try MiG Alley,
    where the enemy fights back.
  steps:
    - say: >-
        This F-16 is yours. Bandit, a MiG-29, is ahead and a little above you, and has not seen you. Each square is
        500 feet.
      look: Viper
    - say: >-
        A turn starts with speed. It sets how many squares you must fly. Its last figure is added to your Defense, and
        taken off your own rolls. Keep to Air cruise.
      look: 'Speed: Air cruise'
      rule: D20-9
    - say: >-
        Next choose a height. Bandit is one level up, so Climb once. The side view below shows your route against the
        ground.
      click: Climb
      rule: D20-21
    - say: >-
        The green squares are those that you can reach at that height. Click the marked one. The best shot from there
        is planned too.
      click: 38, 58
      rule: D20-18
    - say: >-
        The plan locks on, then fires a missile. A lock is a Pilot check against his Defense. With it, neither your
        speed nor his spoils a missile's aim.
      look: Open Lock
      rule: D20-31
    - say: No die is rolled until you fly the plan. Fly it.
      click: Fly and fire
      rule: D20-14
      plays:
        - Declare Air cruise
        - Sideslip up
        - 7 x Go one square
        - Lock on to Bandit
        - End the move
        - Fire Infrared at Bandit
        - End the turn
        - Declare All-out
        - 4 x Go one square
        - End the turn
    - say: >-
        A hit. An attack is a d20 plus modifiers against his Defense, and his hardness comes off the damage. Click a
        roll in the log to see its working.
      look: Log line 6
      rule: D20-44
    - say: >-
        He is still flying straight. You need not choose a square: click the enemy, and the best attack on him is
        planned.
      click: Bandit
      rule: D20-43
    - say: >-
        These buttons change what you fire. Missiles are few and need room, so keep count. The cannon is for close
        work.
      look: Infrared
      rule: D20-45
    - say: The large card gives your exact chance and every modifier. Fly the attack.
      click: Fly and fire
      plays:
        - Declare Air cruise
        - 9 x Go one square
        - Lock on to Bandit
        - End the move
        - Fire Infrared at Bandit
        - End the turn
        - Declare All-out
        - 4 x Go one square
        - End the turn
    - say: >-
        If an enemy could shoot back, a defensive stance would raise your Defense at a cost to your own aim. Nobody
        threatens you now.
      look: 'Stance: Defensive'
      rule: D20-17
    - say: You are close behind him now. Click him once more.
      click: Bandit
      rule: D20-43
    - say: >-
        From astern you can line up. It costs a little movement, and wins back the aim that your speed costs you: all
        of it, or half if he jinks.
      look: Line up
      rule: D20-25
    - say: >-
        At 0 hit points he is out of the fight. Fire. In a real mission, Hint shows what a veteran would do whenever
        you are unsure.
      click: Fly and fire
      rule: D20-48
      plays:
        - Declare Air cruise
        - 6 x Go one square
        - Line up on Bandit
        - End the move
        - Fire 20 mm at Bandit
        - End the turn
