# Scenarios call this aircraft by the name of its file. After a change, run: furball check THIS-FILE
ruleset: aces-energy
name: $title
role: Multirole  # Multirole, Interceptor, Strike or EWO
a2a: 2  # against aircraft. This and the next three are -1 to 5
a2g: 1  # against the surface
manu: 2
speed: 2
surv: 3  # the damage that it can take
cap: 6  # spent on ordnance
tags: [Common]  # any of AOA, Common, Gunless, Subsonic and Sweep
# For a picture, put an SVG or a PNG of the same name beside this file, nose up. Or borrow one:
# sprite: rafale
