name: Rafale E
role: Multirole
a2a: 2
a2g: 2
manu: 3
speed: 3
surv: 3
cap: 9
module_slots: 3
