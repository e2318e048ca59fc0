name: F-16A Fighting Falcon
role: Multirole
a2a: 1
a2g: 1
manu: 3
speed: 2
surv: 3
cap: 6
module_slots: 7
tags: [Common]
sprite: d20maks/f-16
