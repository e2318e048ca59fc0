name: B-17G
mph: 287
size: 10
handling: -2
toughness: 22  # armor included
armor: 2
climb: 1
guns:
  - {name: Chin guns, weapon: hmg, count: 2, mount: pintle, faces: nose}
  - {name: Top turret, weapon: hmg, count: 2, mount: turret}
  - {name: Ball turret, weapon: hmg, count: 2, mount: turret}
  - {name: Right waist, weapon: hmg, mount: pintle, faces: right rear}
  - {name: Tail guns, weapon: hmg, count: 2, mount: pintle, faces: tail}
  - {name: Left waist, weapon: hmg, mount: pintle, faces: left rear}
bombs: 3
