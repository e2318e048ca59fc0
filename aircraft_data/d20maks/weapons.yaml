# Increments and minimum ranges are in feet (D20-45).
mg: {name: Machine guns, damage: 5d8, increment: 800}
20-mm: {name: 20 mm, damage: 4d10, increment: 800}
30-mm: {name: 30 mm, damage: 4d12, increment: 800}
heavy-30-mm: {name: Heavy 30 mm, damage: 6d12, increment: 800}
flak: {name: Flak, damage: 3d10, increment: 1000}
infrared: {name: Infrared, kind: guided, damage: 7d6, increment: 1500, minimum: 1000, targets: [air]}
radar: {name: Radar, kind: guided, damage: 8d6, increment: 3000, minimum: 5000, targets: [air]}
sam: {name: SAM, kind: guided, damage: 10d6, increment: 2000, minimum: 2000, targets: [air]}
agm: {name: AGM, kind: guided, damage: 12d6, increment: 1500, minimum: 1000, targets: [surface]}
bombs: {name: Bombs, kind: bomb, damage: 20d6, increment: 2000, targets: [surface]}
