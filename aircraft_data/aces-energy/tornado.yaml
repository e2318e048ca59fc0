name: Tornado ECR
role: EWO
a2a: 0
a2g: 0
manu: 1
speed: 2
surv: 3
cap: 8
module_slots: 8
tags: [Gunless, Sweep]
