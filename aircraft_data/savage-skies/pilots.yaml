# An Ace is a Wild Card and a Wingman is an Extra (SS-5).
rookie: {name: Rookie, category: wingman, piloting: d6, shooting: d6, gunners: d6}
regular: {name: Regular, category: wingman, piloting: d8, shooting: d8, gunners: d6, edges: [Steady Hands]}
veteran: {name: Veteran, category: ace, piloting: d8, shooting: d8, gunners: d8, bennies: 2, edges: [Steady Hands]}
legend: {name: Legend, category: ace, piloting: d10, shooting: d10, gunners: d8, bennies: 3, edges: [Steady Hands, Ace]}
