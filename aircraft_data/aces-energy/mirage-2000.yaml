name: Mirage 2000
role: Multirole
a2a: 2
a2g: 2
manu: 3
speed: 1
surv: 3
cap: 6
module_slots: 7
tags: [Common]
