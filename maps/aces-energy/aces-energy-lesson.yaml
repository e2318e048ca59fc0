title: Energy lesson
ruleset: aces-energy
briefing: Two pilots meet a few fighters. Learn to gain Energy, to spend it, and to break a lock.
objectives:
  blue: Gain Energy, and spend it on a plan
  red: Down the flight or outlast it
sitrep: patrol
pilots: [shiv, heron]
options: {round_limit: 2}
lesson:
  seed: 27
  mission: federation-day
  closing: >-
    Time ran out with you in the Lead. Gain Energy, spend it on good odds, and deal with a lock before your turn ends.
    Next, try Federation Day. Hint shows what a veteran would do.
  steps:
    - say: >-
        You lead two jets, Shiv and Heron. There is no map. Destroying enemies builds your Lead: +4 wins at once, and
        any Lead at all wins when time is up. Today that is two rounds.
      look: Balance of Power
      rule: AE-96
    - say: The two of a pair act one after the other, and then the enemy does. Start with Shiv.
      click: Shiv
      rule: AE-22
      plays:
        - Take Shiv's turn
    - say: >-
        Energy is speed and height, and every maneuver costs some. Fall to the red on the left, your Floor, and you
        Stall. Reach the red on the right, your Ceiling, and the airframe is hurt.
      look: Energy 7
      rule: AE-9
    - say: >-
        A turn is a plan, and it opens with a Positioning. Most of them gain Energy. Fly Straight is the simplest.
      click: Fly Straight
      rule: AE-37
    - say: Now spend it. A plan holds up to four maneuvers, and the disc on each is its cost in Energy. Add a shot.
      click: Shoot
      rule: AE-43
    - say: Choose the target, on its card or in the sky. Fighters are the ones that shoot back.
      click: Fighter 1
      rule: AE-28
    - say: >-
        These chips adjust the step. Shiv carries multi-lock missiles: one roll hits two enemies. They cost more Energy,
        and some Cap, your small store for the whole sortie. Switch them on.
      click: MLAA
      rule: AE-30
    - say: Now ask for the second target.
      click: Extra targets
      rule: AE-113
    - say: Add the other fighter.
      click: Fighter 2
      rule: AE-113
    - say: >-
        The plan shows your Energy after each step, and your odds. No die is rolled until you commit, and then the
        plan cannot change.
      click: Commit
      rule: AE-25
      plays:
        - Plan Fly Straight 4
        - Ready ordnance for the next step
        - Make Fighter 2 an extra target of the next step
        - Plan Shoot at Fighter 1 and Fighter 2, with MLAA
        - Commit the turn
    - say: >-
        Two dice plus a stat: 6 or less fails, 7 is a Mixed Success and 12 a Full one. This failed, but a Coin buys a
        new roll. Spend one.
      click: 'Shiv: Coin'
      rule: AE-8
      plays:
        - 'Shiv: Coin'
    - say: >-
        A Mixed Success is a hit. Shiv could add to it with a reaction, at a price. Save that for another day, and Pass.
      click: Pass
      rule: AE-35
      plays:
        - Pass
        - Do not Interrupt
    - say: >-
        Every roll short of a Full Success gives the enemy Escalation, which it spends on shooting back. So mind the
        odds before you shoot.
      look: Escalation
      rule: AE-86
    - say: Now it is Heron's turn. Gain Energy first, as before.
      click: Fly Straight
      rule: AE-37
    - say: Add a shot.
      click: Shoot
      rule: AE-43
    - say: Shiv left each fighter with one hit point. Finish this one.
      click: Fighter 1
      rule: AE-29
    - say: Commit, and then watch the enemy's turn.
      click: Commit
      rule: AE-25
      plays:
        - Plan Fly Straight 4
        - Plan Shoot at Fighter 1
        - Commit the turn
    - say: Another hit, which is all that you need. Pass.
      click: Pass
      rule: AE-35
      plays:
        - Pass
        - 'Intruder 1: Run'
        - 'Intruder 2: Run'
        - Reinforce
        - 'Fighter 2: Line up'
        - 'Fighter 2: Attack Shiv'
        - Raise the Stakes and end the turn
        - Pass
    - say: >-
        Fighter 1 is gone, but Fighter 2 has Shiv Locked. That is fire on its way: it wears down Surv, the green pips, as
        Shiv's next turn ends, unless Shiv shakes it off or its source is destroyed.
      look: 'Sky: Shiv'
      rule: AE-14
    - say: >-
        The Intruders do not shoot. Each gold arrow is a Run towards your lines, and the third costs you 2 Lead. Point at
        any unit or number to learn more.
      look: Intruder 1
      rule: AE-87
    - say: Either of the pair may go first. Let Heron clear Shiv's tail.
      click: Heron
      rule: AE-22
      plays:
        - Take Heron's turn
    - say: Gain Energy again.
      click: Fly Straight
      rule: AE-37
    - say: Add a shot.
      click: Shoot
      rule: AE-43
    - say: Aim at the fighter that has Shiv Locked.
      click: Fighter 2
      rule: AE-14
    - say: One hit is enough. Commit.
      click: Commit
      rule: AE-25
      plays:
        - Plan Fly Straight 3
        - Plan Shoot at Fighter 2
        - Commit the turn
    - say: Another hit, which is all that you need. Pass.
      click: Pass
      rule: AE-35
      plays:
        - Pass
        - Do not Interrupt
    - say: The fighter is down, and its lock with it. Shiv has the last turn, and it too needs a Positioning.
      click: Fly Straight
      rule: AE-37
    - say: >-
        You have the Lead, and a bad shot would only feed the enemy. A plan need not be full: commit this one as it
        is.
      click: Commit
      rule: AE-96
      plays:
        - Plan Fly Straight 4
        - Commit the turn
        - 'Intruder 1: Run'
        - 'Intruder 2: Run'
        - 'Intruder 3: Run'
        - Reinforce
        - Raise the Stakes and end the turn
