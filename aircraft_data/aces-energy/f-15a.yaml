name: F-15A Eagle
role: Interceptor
a2a: 2
a2g: -1
manu: 2
speed: 2
surv: 4
cap: 7
module_slots: 7
tags: [Common]
