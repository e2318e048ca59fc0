title: Fate Dogfight lesson
ruleset: fate-dogfight
map: lakeland.tmx
briefing: The Baron is up over the lakes. Learn to get on his tail, and when to spend a fate point.
objectives:
  blue: Get on his tail, and spend fate well
  red: Down Javelin, or drive him off
blue: {pilot: javelin, aircraft: kestrel}
red: {pilot: baron, aircraft: drache, fate: 0}
options: {compels: off}
lesson:
  seed: 3
  mission: dawn-patrol
  closing: >-
    The Baron is down. Get behind, line up, fire, and save fate for the rolls that it can turn. Next, meet him again
    in Dawn Patrol. Hint shows what a veteran would do.
  steps:
    - say: >-
        You are Jim Javelin, in blue, against the Baron. Everything here is a contest: you each roll four dice marked
        +, − or blank, and add a skill. This ladder shows both totals.
      look: The ladder
      rule: FD-2
    - say: >-
        Only the pilot behind can shoot, and getting there takes a win by 3. The card gives your exact chance, and it
        is slim.
      look: Take position
      rule: FD-16
    - say: So gain an edge first. A Maneuver needs only a plain win, and earns a free +2 for later.
      click: Maneuver
      rule: FD-15
      plays:
        - Maneuver
        - Take position
        - Pass
    - say: >-
        You won, 5 against 2. The edge is an aspect: a phrase that is true of the fight, and can help a roll. Put it
        on the Baron.
      click: On the enemy
      rule: FD-12
      plays:
        - On the enemy
        - Take position
    - say: With that +2 in hand in case the dice fall short, go for his tail.
      click: Take position
      rule: FD-16
      plays:
        - Take position
        - Pass
    - say: >-
        You won by 6 without it, so the edge lapses and you are the hunter. Before you can fire, you must get him in
        your sights.
      click: Line up
      rule: FD-19
      plays:
        - Line up
    - say: >-
        A tie, 2 against 2, is not enough. But you can change a roll after it falls: a fate point buys +2 from an
        aspect that fits. You have three.
      look: Fate points
      rule: FD-6
    - say: Born in a Barrel Roll is one of Jim's aspects, and it is already picked. Pay a fate point for +2.
      click: Add +2
      rule: FD-6
      plays:
        - 'Born in a Barrel Roll: +2'
    - say: >-
        Now you win by 2, which gives sights for one shot. Win by 3 or more and they stay on. That is worth a second
        point, on Honest Stick.
      click: Add +2
      rule: FD-19
      plays:
        - 'Honest Stick: +2'
        - Pass
        - Maneuver
    - say: >-
        The Baron now maneuvers, and beats you 5 to 1. A +2 would not stop him and a re-roll is a gamble, so keep your
        last point. Pass.
      click: Pass
      rule: FD-22
      plays:
        - Pass
        - On the enemy
    - say: >-
        He puts an aspect on you, as you did on him. A fate point would shake it off, but it soon fades. Let it stand.
      click: Let it stand
      rule: FD-12
      plays:
        - Let it stand
    - say: 'He has an edge, but you are still behind him with your sights on. Fire: your Guns against his Pilot.'
      click: Fire
      rule: FD-20
      plays:
        - Fire
        - 2 x Pass
        - Fly on
        - Maneuver
        - 2 x Pass
    - say: >-
        A hit marks a stress box if one is big enough, or else is a consequence. The Baron has no boxes, so your hit
        tore his fabric. A fourth consequence shoots a plane down.
      look: Stress boxes
      rule: FD-24
    - say: Your sights are still on. Fire again.
      click: Fire
      rule: FD-20
      plays:
        - Fire
    - say: 'A tie misses. But your sights came with a free tag: +2 that costs no fate point. Use it.'
      click: Add +2
      rule: FD-7
      plays:
        - 'In my sights: +2'
        - Pass
        - Fly on
        - Maneuver
        - Pass
    - say: A second consequence, Coughing Engine. Keep firing.
      click: Fire
      rule: FD-24
      plays:
        - Fire
    - say: >-
        3 against 6 looks hopeless. But each consequence that he takes gives you a free tag too. Use Torn Fabric.
      click: Add +2
      rule: FD-24
      plays:
        - 'Torn Fabric: +2'
    - say: Aspects add up. Use Coughing Engine as well, and the miss becomes a hit.
      click: Add +2
      rule: FD-6
      plays:
        - 'Coughing Engine: +2'
        - Pass
        - Fly on
        - Maneuver
    - say: >-
        He is On Fire, and maneuvers again. Tags work in defence too: +2 makes it a tie, and a tie stops him.
      click: Add +2
      rule: FD-22
      plays:
        - 'On Fire: +2'
        - Pass
    - say: Three consequences. One more hit brings him down.
      click: Fire
      rule: FD-25
      plays:
        - Fire
        - Pass
