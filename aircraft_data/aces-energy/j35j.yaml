name: J35J Draken
role: Interceptor
a2a: 2
a2g: -1
manu: 3
speed: 2
surv: 4
cap: 4
module_slots: 8
tags: [AOA, Common]
