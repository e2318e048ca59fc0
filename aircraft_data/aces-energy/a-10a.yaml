name: A-10A Warthog
role: Strike
a2a: 0
a2g: 2
manu: 2
speed: 0
surv: 4
cap: 8
module_slots: 7
tags: [Subsonic]
sprite: d20maks/a-10
