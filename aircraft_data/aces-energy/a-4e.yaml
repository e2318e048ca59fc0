name: A-4E Skyhawk
role: Strike
a2a: 1
a2g: 2
manu: 2
speed: 0
surv: 4
cap: 6
module_slots: 8
tags: [Subsonic, Common]
