name: MiG-29 Fulcrum
role: Interceptor
a2a: 2
a2g: 1
manu: 3
speed: 1
surv: 4
cap: 6
module_slots: 7
tags: [AOA, Common]
sprite: d20maks/mig-29
