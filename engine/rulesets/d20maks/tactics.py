from engine.bots.search import Judgement, Plan
from engine.rulesets.d20maks.actions import legal_actions


class Airmanship:
    def __init__(self, battle):
        self.battle = battle

    def plans(self):
        for action in legal_actions(self.battle):
            yield Plan(lambda action=action: (action,), self.battle)

    def judge(self, position):
        return Judgement(0, 0)

    def worth(self, question, choice):
        return 0.0
