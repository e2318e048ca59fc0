untrained: {name: Untrained, check: -4, attack: -2}
normal: {name: Normal, check: +2, attack: 0, reflex: +1}
skilled: {name: Skilled, check: +4, attack: +2, reflex: +3}
expert: {name: Expert, check: +8, attack: +4, synergy: +2, reflex: +5}
ace: {name: Ace, check: +12, attack: +8, synergy: +2, reflex: +8, gunner_attacks: 2}
