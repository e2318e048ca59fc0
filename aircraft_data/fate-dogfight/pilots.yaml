# An aspect helps on the kinds of roll that it fits (FD-7). A trouble is only ever compelled (FD-10).
javelin:
  name: Jim Javelin
  pilot: 4
  guns: 4
  fate: 3
  aspects:
    - {name: Born in a Barrel Roll, fits: [free-for-all, hunting]}
    - {name: Never Where You Aimed, fits: [evading, chase]}
  trouble: {name: Plays to the Gallery, fits: [free-for-all]}
baron:
  name: Baron von Eisen
  pilot: 4
  guns: 5
  fate: 3
  aspects:
    - {name: Patient as a Hawk, fits: [hunting, shooting]}
    - {name: Forty Victories, fits: [free-for-all]}
  trouble: {name: Never Looks Behind, fits: [evading]}
calloway:
  name: Mae Calloway
  pilot: 5
  guns: 4
  fate: 1
  aspects:
    - {name: Sticks Like a Burr, fits: [hunting]}
    - {name: Knows Every Shortcut, fits: [chase]}
  trouble: {name: Flies for the Fun of It, fits: [free-for-all]}
okoro:
  name: Ada Okoro
  pilot: 4
  guns: 5
  fate: 2
  aspects:
    - {name: Deflection Shooter, fits: [free-for-all, shooting]}
    - {name: Ice in Her Veins, fits: [evading, chase]}
  trouble: {name: Waits for the Perfect Shot, fits: [hunting]}
larkin:
  name: Pip Larkin
  pilot: 3
  guns: 4
  fate: 7
  aspects:
    - {name: Beginner's Luck, fits: [free-for-all, evading]}
    - {name: Something to Prove, fits: [hunting, shooting]}
  trouble: {name: Trembling Trigger Finger, fits: [shooting]}
