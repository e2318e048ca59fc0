name: J39E Gripen
role: Multirole
a2a: 2
a2g: 2
manu: 3
speed: 2
surv: 5
cap: 8
module_slots: 4
tags: [AOA, Common]
