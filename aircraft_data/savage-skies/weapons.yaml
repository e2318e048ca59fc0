# Ranges are Short, Medium and Long as a book lists them; the game turns them into hexes (SS-3).
mg: {name: Machine gun, range: [30, 60, 120], damage: 2d8+1, ap: 2, rof: 3}
hmg: {name: Heavy machine gun, range: [50, 100, 200], damage: 2d10, ap: 4, rof: 3, heavy: true}
cannon: {name: Cannon, range: [50, 100, 200], damage: 2d12, ap: 4, rof: 3, heavy: true}
flak-gun: {name: Flak gun, range: [75, 150, 300], damage: 3d8, ap: 4, rof: 3, heavy: true}
bomb: {name: Bomb, damage: 4d10, ap: 6, heavy: true}
