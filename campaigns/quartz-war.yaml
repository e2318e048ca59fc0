title: The Quartz War
story: >
  The islands of the Acken Federation have timber, uranium and Quartz, a crystal that holds power as a cistern holds
  rain. The Republic of Vanadia has none of the three, and its mining platforms creep closer every year. Between them
  stand six pilots and whatever aircraft they can get a license for.
rival: Major Sable

islands:
  - {name: Uperia, x: 0.20, y: 0.55, size: 0.22}
  - {name: IJrie, x: 0.37, y: 0.83, size: 0.12}
  - {name: Yuro, x: 0.30, y: 0.15, size: 0.16, terrain: ice}
  - {name: Mitsjan, x: 0.52, y: 0.38, size: 0.15}
  - {name: Unterjo, x: 0.58, y: 0.74, size: 0.13, terrain: rock}
  - {name: Deep Well, x: 0.83, y: 0.70, size: 0.03, terrain: platform, enemy: true}
  - {name: Caradiën, x: 0.89, y: 0.24, size: 0.16, terrain: rock, enemy: true}

missions:
  - number: 1
    title: Federation Day
    place: Uperia
    x: 0.15
    y: 0.48
    sitrep: exhibition
    difficulty: 1
    objective: Win the crowd with aerobatics and mock kills
    briefing: >
      All Uperia has turned out for the air display, and Vanadia has sent a guest team with very good cameras. The
      missiles are imaginary, but the judges are not. Fly the display, a Task under Eyes Open, and tag out whoever gets
      in your way.
    won: {favour: 1, text: "The crowd roars, and the Air Minister asks for your names."}
    lost: {heat: 2, text: "The Vanadians go home with a low opinion of you, and full notebooks."}

  - number: 2
    title: Sirens at Dawn
    place: Uperia
    x: 0.23
    y: 0.62
    sitrep: scramble
    difficulty: 1
    objective: Break the raid and save the airbase
    briefing: >
      The bunting is still up when the bombers come. They are after the radar on the hill behind the airbase, and you
      are still raising your wheels. You start low and slow, and the enemy moves first: build Energy before you spend it.
    won: {flag: RADAR, text: "The radar is still turning. Acken will see the next raid coming."}
    lost: {text: "The radar is scrap. From now on the first warning may be the noise."}

  - number: 3
    title: Cold Nets
    when: {after: a win}
    place: IJrie
    x: 0.44
    y: 0.92
    sitrep: patrol
    objective: Shoot down the intruders before they slip through
    briefing: >
      Thrown back from the capital, Vanadia goes for the larder. Intruders are racing across the IJrie fishing grounds
      with fighters to keep you busy. They are unarmed but sturdy, so finish each before you start on the next.
    won: {rp: 10, text: "The boats come home full, and the fishermen pass the hat for you."}
    lost: {flag: HUNGER, text: "The fleet stays in harbour, and the depots begin to ration."}
  - number: 3
    title: Daily Bread
    place: IJrie
    x: 0.28
    y: 0.79
    sitrep: escort
    objective: Keep the bombers off the convoy
    briefing: >
      The raid burnt Uperia's granaries, and what is left of the harvest is crawling in by sea. Keep the convoy afloat.
      Bombers are slow to line up: kill those with Charge first, or Bait them onto yourself.
    won: {rp: 10, text: "The grain is landed, and the dockers pass the hat for you."}
    lost: {flag: HUNGER, text: "The grain is at the bottom of the sound, and the depots begin to ration."}

  - number: 4
    title: Voice on the Ice
    place: Yuro
    x: 0.31
    y: 0.13
    sitrep: search-and-rescue
    objective: Find the scientist and cover her rescue
    briefing: >
      Doctor Ilse Varn knows how to run a jet engine on Quartz, and she is down on the Yuro ice with a failing radio.
      Vanadian tanks are following the signal. Find her, a Task for sharp Reflex, then hold the sky until the helicopter
      comes. Bring something that pierces armour.
    won: {flag: QUARTZ, text: "Varn thaws out in your hangar, and repays you by rebuilding every engine in it."}
    lost: {text: "Varn is taken east. Whatever Vanadia is building, she will be made to improve it."}
    scene:
      title: The Wreck
      armed: true
      text: >
        Fog closes the airfields, and you put down on the ice road. Varn's notebooks are still in the wreck of her
        aircraft, a mile away, and a Vanadian ski patrol has had the same thought.
      obstacles:
        - {text: "The floe is cracking under your boots.", pools: [Reflex, G-Resist]}
        - {text: "A sentry is stamping his feet beside the tail.", pools: [Nerve, Temper]}
        - {text: "The cabin door is frozen shut.", pools: [G-Resist, Temper]}
        - {text: "A flare goes up. Drop flat, or run for it?", pools: [Reflex, Temper], snap: true}
        - {text: "Rifle fire follows you along the ridge.", pools: [Nerve, Reflex]}
        - {text: "It is a long mile back, into the wind.", pools: [G-Resist, Nerve]}
      cleared: You take off at dawn with the notebooks under your seats.
      failed: You get back to the aircraft with your lives and nothing else.

  - number: 5
    title: Long Lens
    when: {after: a win}
    place: Mitsjan
    x: 0.67
    y: 0.27
    sitrep: reconnaissance
    objective: Photograph the invasion fleet
    briefing: >
      Varn saw ships gathering beyond Mitsjan, and Command wants pictures. Reposition past the fighter screen into the
      far zone, and send your steadiest Nerve to fly the camera Task. Silence the jamming before you tackle the missiles.
    won: {flag: CHARTS, text: "The prints show every ship, and the platform that fuels them."}
    lost: {flag: SHORTAGE, text: "Nobody sees the fleet sail, and its first shells land on the aircraft works."}
  - number: 5
    title: Night Shift
    place: Mitsjan
    x: 0.50
    y: 0.36
    sitrep: scramble
    objective: Keep the bombers off the factory airfield
    briefing: >
      Every spare part you own is made on Mitsjan, and Vanadia means to flatten the works before it lands there. You are
      on the factory strip when the sirens go. Climb first, then go for the bombers.
    won: {flag: CHARTS, text: "The works stand, and a downed navigator's map case shows the whole invasion plan."}
    lost: {flag: SHORTAGE, text: "The works burn for three days. Everything you order will cost more."}

  - number: 6
    title: Iron Strait
    place: Mitsjan strait
    x: 0.61
    y: 0.50
    sitrep: naval
    objective: Sink the destroyers and scatter their escort
    briefing: >
      The landing fleet is in the strait, and Acken has nothing afloat that can stop it. Sink the destroyers and the
      transports must turn back. Anti-tank missiles pierce their armour, and patrol boats cannot reach you at High
      altitude.
    won: {flag: FLEET, text: "The strait is full of smoke, and Vanadia has lost the decks that its reserves flew from."}
    lost: {flag: OCCUPATION, text: "Mitsjan falls by nightfall, and half the treasury with it."}

  - number: 7
    title: Holy Ground
    when: {after: a win}
    place: Unterjo
    x: 0.58
    y: 0.71
    sitrep: furball
    difficulty: 3
    objective: Break the swarm over the mines
    briefing: >
      With no fleet left, Vanadia throws everything with wings at the Quartz mines, and the priests who keep them will
      not leave. Time is against you from the first round. Old Fighters fall to any damage at all, so a multi-lock
      missile thins them quickly.
    won: {favour: 2, text: "The bells of Unterjo ring all night."}
    lost: {flag: PLUNDER, text: "Vanadian lifters strip the deepest gallery and fly east."}
    scene: &priests
      title: The Keepers of the Quartz
      text: >
        The priests have watched Vanadia's buyers come and go for twenty years, and know what all that Quartz was for.
        They do not think much of soldiers. You have until the evening bell.
      obstacles:
        - {text: "There are nine hundred steps up to the gate.", pools: [G-Resist, Nerve]}
        - {text: "The doorkeeper calls you butchers.", pools: [Temper, Nerve]}
        - {text: "There is a right order in which to greet the elders.", pools: [Reflex, Temper]}
        - {text: "The abbess asks whom you have killed. Do you answer at once?", pools: [Nerve, Reflex], snap: true}
        - {text: "You are to kneel through the whole of the vigil.", pools: [G-Resist, Temper]}
        - {text: "One page of the ledger has been changed.", pools: [Reflex, Nerve]}
      cleared: The abbess opens the ledgers, and puts the order's many friends at your service.
      failed: The bell rings, and you are shown the steps again.
  - number: 7
    title: The Last Ferry
    place: Unterjo
    x: 0.49
    y: 0.68
    sitrep: escort
    objective: Cover the evacuation of the mines
    briefing: >
      With Mitsjan gone, Unterjo cannot be held. The miners, the priests and as much Quartz as will float are leaving on
      anything with a hull. Keep the bombers off them until they reach the fog.
    won: {favour: 2, text: "Every boat is counted in at IJrie."}
    lost: {flag: PLUNDER, text: "The barges are beached, and their cargo is flown east."}
    scene: *priests

  - number: 8
    title: Grey Water
    place: The open sea
    x: 0.73
    y: 0.60
    sitrep: patrol
    objective: Catch the raiders from the platforms
    briefing: >
      Vanadia's best crews are flying from the mining platforms now, low and fast. Meet them halfway. Every one that you
      bring down here is one that will not be waiting for you at the end.
    won: {flag: SUPREMACY, text: "Few of them get home, and Vanadia has nobody to put in their seats."}
    lost: {text: "The raiders come and go as they please, and more are moved up to join them."}

  - number: 9
    title: Deep Well
    when: {wins_at_least: 4}
    place: The fuel platform
    x: 0.83
    y: 0.68
    sitrep: strike
    difficulty: 3
    objective: Destroy the bunker and its defenders
    briefing: >
      Vanadia's whole war runs through one set of pumps, in a concrete bunker on a deep-sea platform. Reposition into
      the far zone and crack it. Only the LGB or a Shaped Charge will go through, so see to your licenses before you go.
    won: {text: "The platform burns like a second sunrise. The Dictator's guard will fly on what is in its tanks."}
    lost: {text: "The pumps are still running, and the Dictator's own aces have all the fuel they want."}
  - number: 9
    title: The Last Runway
    place: Uperia
    x: 0.25
    y: 0.50
    sitrep: scramble
    difficulty: 3
    objective: Hold the capital
    briefing: >
      The war has come back to where it began. Uperia has one runway left, and the government is in the cellar under
      it. If this raid gets through, there will be nobody to give you another order.
    won: {text: "The capital holds. In a rage, the Dictator comes to finish the job in person."}
    lost: {text: "The runway is gone."}

  - number: 10
    title: Quartz Crown
    place: Caradiën
    x: 0.88
    y: 0.22
    sitrep: superweapon
    difficulty: 3
    objective: Strip the turrets and destroy the Core
    briefing: >
      This is what the Quartz was for: a fortress that flies, with the Dictator aboard. Its Core takes no damage while
      any turret stands, so strip those first, and save some Capacity for heavy missiles. There is no mission after this.
    won: {text: "The Core cracks, and the fortress comes down in the bay as slowly as a sunset."}
    lost: {text: "The fortress sails on, and you turn for home."}

twists:
  - {when: {missions: [3, 5, 8], no_flag: RADAR}, awacs_first: true, text: "No radar: the AWACS goes first."}
  - {when: {missions: [4, 5], flag: HUNGER}, cap: -1, text: "Rationing: every aircraft has 1 Cap less."}
  - {when: {flag: QUARTZ}, speed: 1, text: "Quartz engines: every aircraft has +1 Speed."}
  - {when: {missions: [10], no_flag: QUARTZ}, unit: core, hp: 4, text: "Varn's work: the Core has 4 more HP."}
  - {when: {missions: [6, 9], flag: CHARTS}, energy: 1, text: "The charts: you start with 1 more Energy."}
  - {when: {flag: SHORTAGE}, license_price: 10, text: "The works are ruined: license levels cost 10 RP more."}
  - {when: {missions: [6], no_flag: CHARTS}, difficulty: 1, text: "No charts: the difficulty is one higher."}
  - {when: {flag: FLEET}, reserve: -2, text: "Their fleet is sunk: 2 fewer units in Reserve."}
  - {when: {flag: OCCUPATION}, half_pay: true, text: "Mitsjan has fallen: the RP for a win is halved."}
  - {when: {missions: [10], flag: PLUNDER}, unit: core, skill: 1, text: "Holy Quartz: the Core has +1 Skill."}
  - {when: {missions: [8], no_flag: FLEET}, difficulty: 1, text: "Their fleet is at sea: the difficulty is one higher."}
  - {when: {missions: [9, 10], flag: SUPREMACY}, fighters: -1, text: "Their best crews are gone: one Fighter fewer."}
  - {when: {missions: [9], no_flag: SUPREMACY}, fighters: 1, text: "The raiders have moved up: one more Fighter."}
  - {when: {missions: [10], after: a loss}, difficulty: 1, text: "They have fuel to spare: the difficulty is one higher."}
  - {when: {missions: [10], wins_at_least: 8}, reserve: -2, text: "Vanadia is reeling: 2 fewer units in Reserve."}
  # A squadron that keeps winning grows fast, so Vanadia answers it. One that is losing is spared these.
  - {when: {missions: [3], wins_at_least: 2}, difficulty: 1, text: &feared "You are feared now: the difficulty is one higher."}
  - {when: {missions: [4, 5], wins_at_least: 3}, difficulty: 1, text: *feared}
  - {when: {missions: [6, 7], wins_at_least: 4}, difficulty: 1, text: *feared}
  - {when: {missions: [8, 9, 10], wins_at_least: 5}, difficulty: 1, text: *feared}
  - {when: {wins_at_least: 3}, evasion: 1, skill: 1, text: "They have studied you: every enemy has +1 Evasion and Skill."}
  - {when: {wins_at_least: 4}, unit: fighter, hp: 1, text: "A new mark of Fighter: each has 1 more HP."}
  - {when: {wins_at_least: 4}, resolve: 4, text: "They will not break: each point of Lead takes 4 more Points."}
  - {when: {missions: [5, 8], wins_at_least: 4}, clock: -3, text: "They are ready for you: the Clock runs 3 rounds sooner."}
  - {when: {missions: [7, 9], wins_at_least: 6}, escalation: 4, text: "An ambush: the AWACS starts with 4 more Escalation."}
  - {when: {missions: [10]}, clock: -2, text: "The fortress is climbing: the Clock runs from the first round."}
  - {when: {missions: [10], wins_at_least: 8}, unit: core, hp: 4, text: "The last of their Quartz: the Core has 4 more HP."}
  - {when: {missions: [10], wins_at_least: 6}, unit: turret, hp: 2, text: "They expect you: each Turret has 2 more HP."}

endings:
  - title: Acken Is Annexed
    when: {missions: [9], after: a loss, wins_under: 4}
    text: &annexed >
      The surrender is signed in the hangar, on a wing. The Quartz goes east by the shipload, and Federation Day is
      struck from the calendar. Somebody still paints your callsigns on the harbour wall, as fast as they are scrubbed off.
  - title: Vanadia Collapses
    when: {after: a win, wins_at_least: 7}
    victory: true
    text: >
      With the Dictator at the bottom of the bay and nothing left to fly, the Republic comes apart in a week. The
      platforms run up white sheets one after another. Next Federation Day the missiles are imaginary again.
  - title: Armistice
    when: {after: a win}
    victory: true
    text: >
      The Dictator is gone, but Acken is too worn to follow up. The generals meet on a ferry and draw a line across the
      sea. It is not all that you fought for, but the boats go out, and they come back.
  - title: An Armed Truce
    when: {wins_at_least: 7}
    text: >
      The fortress still flies, but you have left it no fleet to follow it and no army to land. The shooting stops
      without anyone signing anything. Two aircraft stand at the end of the runway, day and night, with their engines warm.
  - title: Acken Is Annexed
    text: *annexed
