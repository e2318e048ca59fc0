name: F-15E Strike Eagle
role: Multirole
a2a: 2
a2g: 3
manu: 2
speed: 3
surv: 4
cap: 8
module_slots: 3
