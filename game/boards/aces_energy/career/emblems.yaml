# Line drawings for the career's badges: SVG paths in a box of 100 by 100.

# Specializations, on shields
Multitooler: {shield: true, colour: "#8fb8de", lines: "M18 86 56 48M56 48C44 30 58 8 78 14L66 28l8 8 14-12c6 20-14 36-32 24M18 18l22 22M62 66l20 20"}
Knife Fighter: {shield: true, colour: "#ff7a6b", lines: "M50 4 63 24v38H37V24zM50 28v32M24 64h52M50 64v28M42 94h16"}
Hammer-Dropper: {shield: true, colour: "#f0a04b", lines: "M16 14h68v30H16zM32 14v30M68 14v30M44 44v50h12V44"}
Disc Jockey: {shield: true, colour: "#c48cf2", lines: "M50 10a40 40 0 0 0 0 80a40 40 0 0 0 0-80M50 41a9 9 0 0 0 0 18a9 9 0 0 0 0-18M26 50a24 24 0 0 1 24-24M74 50a24 24 0 0 1-24 24"}
Acrobat: {shield: true, colour: "#5cd3a4", lines: "M8 82C50 82 72 58 72 36 72 6 28 6 28 36c0 22 22 46 62 46M76 68l14 14-14 12"}
Ambush Predator: {shield: true, colour: "#a9c75a", lines: "M4 50C26 14 74 14 96 50 74 86 26 86 4 50zM50 28c-11 12-11 32 0 44 11-12 11-32 0-44z"}
Braggart: {shield: true, colour: "#f5c84c", lines: "M10 38h18l38-22v66L28 60H10zM28 60l6 26h12l-4-18M80 32l12-8M82 49h14M80 66l12 8"}
Cloudhead: {shield: true, colour: "#b5e0f7", lines: "M26 74C2 74 2 42 26 42 28 12 70 12 72 38c30-2 30 36 2 36z"}
Duelist: {shield: true, colour: "#f28cb1", lines: "M12 8 86 86M88 8 14 86M58 80l22-20M42 80 20 60"}
High-Roller: {shield: true, colour: "#4fcf7a", lines: "M24 12h52q12 0 12 12v52q0 12-12 12H24Q12 88 12 76V24q0-12 12-12zM32 30a2 2 0 0 0 0 4a2 2 0 0 0 0-4M68 30a2 2 0 0 0 0 4a2 2 0 0 0 0-4M50 48a2 2 0 0 0 0 4a2 2 0 0 0 0-4M32 66a2 2 0 0 0 0 4a2 2 0 0 0 0-4M68 66a2 2 0 0 0 0 4a2 2 0 0 0 0-4"}
OODA-Looper: {shield: true, colour: "#4fd0d8", lines: "M13 44A38 38 0 0 1 82 30M84 10v22H62M87 56A38 38 0 0 1 18 70M16 90V68h22"}
Reconnoiter Reporter: {shield: true, colour: "#d9bf8c", lines: "M8 28h22l8-13h24l8 13h22v52H8zM50 37a16 16 0 0 0 0 32a16 16 0 0 0 0-32"}
Redline Racer: {shield: true, colour: "#f2565a", lines: "M16 80A42 42 0 1 1 84 80zM50 60 72 34M22 56h6M30 32l5 5M50 22v7"}
Sibyl: {shield: true, colour: "#8f92f5", lines: "M46 10A40 40 0 1 0 88 62C56 74 30 44 46 10zM74 14v26M61 27h26"}
Storyteller: {shield: true, colour: "#e59a6c", lines: "M50 26C38 16 22 14 8 16v60c14-2 30 0 42 10 12-10 28-12 42-10V16c-14-2-30 0-42 10v58"}

# Pilot stats, which also stand for the Deployments that raise them
Temper: {colour: "#ff7a6b", lines: "M52 6C56 30 80 40 80 64c0 38-60 38-60 0 0-12 6-20 14-28 2 8 4 12 10 14-4-16 0-32 8-44z"}
Nerve: {colour: "#8f92f5", lines: "M2 54h22l12-36 20 66 14-44 8 14h20"}
Reflex: {colour: "#f5c84c", lines: "M60 4 20 56h26l-6 40 40-54H54z"}
G-Resist: {colour: "#5cd3a4", lines: "M20 12l30 20 30-20M20 40l30 20 30-20M20 68l30 20 30-20"}

# The other Deployments
Requisitions: {colour: "#d9bf8c", lines: "M50 6 88 26v48L50 94 12 74V26zM12 26l38 20 38-20M50 46v48"}
Genesis: {colour: "#4fcf7a", lines: "M50 92V50C50 26 66 14 90 14 90 38 76 50 50 52M50 66C26 66 10 56 10 32c24 0 40 10 40 32M30 92h40"}
Mastery: {colour: "#56b4e9", lines: "M50 2l9 34 33 30v8L58 66l12 24-20-6-20 6 12-24-34 8v-8l33-30z"}

# Traits
Reckless: {colour: "#ff7a6b", lines: "M50 6 92 80H8zM50 36v18M50 67v1"}
Careful: {colour: "#56b4e9", lines: "M50 8 84 20v30c0 20-14 34-34 44C30 84 16 70 16 50V20zM34 50l12 12 22-24"}
Loner: {colour: "#c48cf2", lines: "M50 10 78 74 50 60 22 74zM50 76v18"}
Loyal: {colour: "#5cd3a4", lines: "M50 4 65 40 50 32 35 40zM22 46 37 82 22 74 7 82zM78 46 93 82 78 74 63 82z"}
Lavish: {colour: "#f5c84c", lines: "M50 4v26M50 70v26M4 50h26M70 50h26M20 20l15 15M65 65l15 15M80 20 65 35M35 65 20 80"}
Thrifty: {colour: "#a9c75a", lines: "M8 28h76v44H8zM94 42v16M24 42v16M40 42v16M56 42v16"}
Hothead: {colour: "#f0a04b", lines: "M50 18a32 32 0 0 0 0 64a32 32 0 0 0 0-64M50 2v28M50 70v28M2 50h28M70 50h28"}
Cool: {colour: "#b5e0f7", lines: "M50 4v92M10 27l80 46M90 27 10 73M38 12l12 12 12-12M38 88l12-12 12 12M11 43l16-6-4-17M89 57l-16 6 4 17M11 57l16 6-4 17M89 43l-16-6 4-17"}

# Tours
Knight: {colour: "#8fb8de", lines: "M26 90h54C84 50 76 20 48 16L42 6l-6 14L12 50l10 10 24-12c0 16-18 22-20 42zM42 32v1"}
Soldier: {colour: "#a9c75a", lines: "M18 36 50 12l32 24M18 58l32-24 32 24M18 80l32-24 32 24"}
Mercenary: {colour: "#d9bf8c", lines: "M16 26c0-18 68-18 68 0s-68 18-68 0v48c0 18 68 18 68 0V26M16 50c0 18 68 18 68 0"}
Monarch: {colour: "#f5c84c", lines: "M18 70 8 26l26 20 16-34 16 34 26-20-10 44zM20 86h60"}
Phoenix: {colour: "#ff7a6b", lines: "M50 70C24 66 8 46 10 14c10 18 22 26 34 28V22l12-8 8 10-8 2v16c12-2 24-10 34-28 2 32-14 52-40 56v26M50 70 32 90M50 70l18 20"}
Garuda: {colour: "#4fd0d8", lines: "M50 22 60 46 50 86 40 46zM38 38 2 26M36 52l-28-6M38 64 18 65M62 38l36-12M64 52l28-6M62 64l20 1"}
Wolf: {colour: "#8f9fb2", lines: "M18 8l22 20h20L82 8l6 46-26 24-12 16-12-16-26-24zM32 50l8 4M68 50l-8 4M46 74h8"}

# When a Tactic or a perk is used, by its kind
pos: {colour: "#5cd3a4", lines: "M16 86C16 46 40 28 82 28M64 10l20 18-20 18"}
act: {colour: "#ff7a6b", lines: "M30 14 84 50 30 86z"}
step: {colour: "#f0a04b", lines: "M18 22l28 28-28 28M54 22l28 28-28 28"}
react: {colour: "#f5c84c", lines: "M14 36h48c34 0 34 48 0 48H36M34 16 14 36l20 20"}
free: {colour: "#4fd0d8", lines: "M14 36h48c34 0 34 48 0 48H36M34 16 14 36l20 20"}
auto: {colour: "#8f92f5", lines: "M50 50C34 22 6 26 6 50s28 28 44 0 44-24 44 0-28 28-44 0z"}
career: {colour: "#d9bf8c", lines: "M8 82 50 14l42 68zM36 82l14-28 14 28"}

advancement: {colour: "#f5c84c", lines: "M50 6 62 37l33 1-26 21 9 32-28-19-28 19 9-32L5 38l33-1z"}
nothing: {colour: "#708197", lines: "M22 50h56"}

# The downtime activities that everyone knows. The rest bear their leader's Specialization
Sparring: {colour: "#ff7a6b", lines: "M30 72C12 60 10 40 26 40 22 2 84 2 84 38c0 16-6 26-14 34zM30 72v20h40V72M26 40c8 2 12 8 12 16"}
Chess: {colour: "#8f92f5", lines: "M24 90h52L64 74V40l10-8V10H62v10H56V10H44v10h-6V10H26v22l10 8v34z"}
Range Time: {colour: "#f5c84c", lines: "M50 8a42 42 0 0 0 0 84a42 42 0 0 0 0-84M50 28a22 22 0 0 0 0 44a22 22 0 0 0 0-44M50 49v2"}
PT: {colour: "#5cd3a4", lines: "M32 50h36M20 24h12v52H20zM68 24h12v52H68zM6 38v24M94 38v24"}
Paperwork: {colour: "#d9bf8c", lines: "M20 8h42l18 18v66H20zM36 40h28M36 56h28M36 72h16"}
