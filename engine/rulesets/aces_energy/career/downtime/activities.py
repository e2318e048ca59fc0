"""AC-238 to AC-288: every downtime activity."""

from engine.rulesets.aces_energy.career.downtime.activity import Activity
from engine.rulesets.aces_energy.career.downtime.contests import HIGHEST_STAKE, PURSE, Contest, all_in, drag_race
from engine.rulesets.aces_energy.career.downtime.dealings import (
    argue_online,
    beg,
    level_out,
    pass_a_point,
    rescue,
    shoulder_penalties,
    swap_g_resist,
)
from engine.rulesets.aces_energy.career.downtime.effects import (
    RP,
    AnyStats,
    Bespoke,
    Dice,
    Next,
    OneAndOther,
    Pick,
    Special,
    both,
    everyone,
    favour,
    heat,
    later,
    partner,
    relief,
    you,
)

ONE, FEW, ANY, CROWD = range(1, 2), range(1, 4), range(1, 6), range(3, 6)
PAPERWORK_RELIEF = 2


WORN_OUT = Next(T=-1, N=-1, R=-1, G=-1)
TEMPER_OR_NERVE = Pick([Next(T=-1)], [Next(N=-1)])
PAPERWORK = Activity("Paperwork", "AC-242", ONE, [both(relief(PAPERWORK_RELIEF))])
BASIC = (
    Activity("Sparring", "AC-238", ONE, [both(Next(T=1)), Contest("Temper", [Next(R=1)], Next(G=-1), Next(N=-1))]),
    Activity("Chess", "AC-239", ONE, [both(Next(N=1)), Contest("Nerve", [Next(G=1)], Next(R=-1), Next(T=-1))]),
    Activity("Range Time", "AC-240", ONE, [both(Next(R=1)), Contest("Reflex", [Next(N=1)], Next(T=-1), Next(G=-1))]),
    Activity(
        "PT",
        "AC-241",
        ONE,
        [both(Next(G=1)), Contest("G-Resist", [Pick([Next(T=-1)], [Next(R=-1)]), Pick([Next(N=1)], [Next(G=2)])])],
    ),
    PAPERWORK,
)
KEYBOARD_WARRIOR = Activity(
    "Keyboard Warrior",
    "AC-276",
    ONE,
    [
        Bespoke(
            "between you, give up as much Nerve and Temper and mark as much Mental Stress as you like. Every 7 points "
            "earn 1 Favour and call for a Test (8 or more on 2d6). The first that fails draws 1 Heat, the second 2, "
            "and so on",
            argue_online,
        )
    ],
)
SPECIALIZED = {
    "Multitooler": (
        Activity("Numbers Game", "AC-243", ONE, [OneAndOther(Next(Cap=1), Next(Surv=1))]),
        Activity("Training Exercise", "AC-244", FEW, [everyone(AnyStats(1, fresh=True))]),
        Activity("Budget Meeting", "AC-245", ONE, [both(Next(T=-1, N=-1), later(10, lasting=True))]),
    ),
    "Knife Fighter": (
        Activity("Knife Throwing", "AC-246", ONE, [both(Pick([Next(T=-1, R=2)], [Next(N=-1, R=2)], []))]),
        Activity("Sharpening the Blade", "AC-247", ONE, [both(Pick([Next(T=-1, N=-1)], [RP(-25)]))], "Knife Throwing"),
        Activity("Whittling Down", "AC-248", ONE, [both(Next(T=1, N=1), RP(75))], "Sharpening the Blade"),
    ),
    "Hammer-Dropper": (
        Activity(
            "Fire Forged",
            "AC-249",
            FEW,
            [
                everyone(Next(N=1)),
                Dice(
                    {6: [everyone(Next(T=-1))], 10: [you(Next(T=-1))], 11: [], 12: [everyone(Next(T=1))]}, averaged=True
                ),
            ],
        ),
        Activity(
            "Casting Iron",
            "AC-250",
            ONE,
            [partner(Next(R=1, G=1)), you(Pick([Next(G=2)], [RP(-8), WORN_OUT, later(pool="G-Resist")]))],
        ),
        Activity("Frying Pan", "AC-251", ANY, [RP(-5), everyone(AnyStats(1, 2))]),
    ),
    "Disc Jockey": (
        Activity("Freshest Beats", "AC-252", ONE, [Dice({6: [you(Next(T=-1, R=1, G=1))], 12: [you(Next(N=1, G=1))]})]),
        Activity(
            "Sample Gathering",
            "AC-253",
            ONE,
            [you(Next(R=-1)), partner(Next(N=-1)), both(relief(1))],
        ),
        Activity(
            "Talking with the Producers",
            "AC-254",
            ONE,
            [Dice({7: [you(Next(T=-1, N=-1), later(10))], 12: [you(WORN_OUT), both(RP(20))]})],
        ),
    ),
    "Acrobat": (
        Activity("Unwind", "AC-255", ANY, [everyone(Next(T=1, N=1))]),
        Activity("Ring of Fire", "AC-256", ONE, [both(AnyStats(-1, 2, fresh=True)), OneAndOther(RP(12), favour(1))]),
        Activity("Stretched Out", "AC-257", ANY, [everyone(Next(R=1, G=1))]),
    ),
    "Ambush Predator": (
        Activity("Camping Trip", "AC-258", ONE, [both(RP(17), AnyStats(-2))]),
        Activity("Sight Zero", "AC-259", ONE, [both(Next(Snapshot=1))]),
        Activity(
            "Fights in Tight Spaces",
            "AC-260",
            ONE,
            [
                both(Next(Cap=-1)),
                Dice(
                    {
                        7: [
                            Bespoke(
                                "you two and a third pilot each mark 2 Mental and 2 Physical Stress, and get 15 RP",
                                rescue,
                            )
                        ],
                        12: [both(RP(10))],
                    }
                ),
            ],
        ),
    ),
    "Braggart": (
        Activity("Posturing", "AC-261", ONE, [OneAndOther(Next(N=2), Next(R=2))]),
        Activity("Captain Worldwide", "AC-262", ONE, [Pick([favour(1)], [Next(R=1)])]),
        Activity("Always the Bridesmaid", "AC-263", ONE, [OneAndOther(Next(N=-1), Next(T=-1)), both(later(15))]),
    ),
    "Cloudhead": (
        Activity("Color of the Sky", "AC-264", ONE, [both(Next(T=1, N=1))]),
        Activity(
            "Wonder Why",
            "AC-265",
            ONE,
            [
                both(Pick([RP(-5)], [Next(N=-1, R=-1)])),
                Pick([favour(1)], [Special("get 10 RP each", both(RP(10)).apply)]),
            ],
        ),
        Activity(
            "Brightside",
            "AC-266",
            ONE,
            [
                Pick(
                    [Special("take over your partner's penalties", shoulder_penalties)],
                    [RP(-5), Special("cancel one of them", lambda meeting: shoulder_penalties(meeting, paid=True))],
                )
            ],
        ),
    ),
    "Duelist": (
        Activity("Hastilude", "AC-267", ONE, [Special("swap G-Resist with your partner", swap_g_resist)]),
        Activity("Harnischfechten", "AC-268", ONE, [OneAndOther(Next(Surv=1), Next(G=-1))]),
        Activity(
            "Dance in the Round",
            "AC-269",
            ANY,
            [everyone(Bespoke("everyone may give 1 Temper or 1 Nerve to one of the others", pass_a_point))],
        ),
    ),
    "High-Roller": (
        Activity(
            "All In",
            "AC-270",
            ANY,
            [
                Bespoke(
                    f"everyone stakes up to {HIGHEST_STAKE} RP and flips five coins. Whoever has the most heads "
                    "takes it all",
                    all_in,
                )
            ],
        ),
        Activity(
            "Bankruptcy", "AC-271", FEW, [everyone(Pick([WORN_OUT, Special("get 3d6 RP", beg)], []))], poorer_than=10
        ),
        Activity("Tip Out the Dealer", "AC-272", FEW, [everyone(AnyStats(1))]),
    ),
    "OODA-Looper": (
        Activity("Lean It Out", "AC-273", FEW, [everyone(Pick([RP(-10), AnyStats(1, 2)], []))]),
        Activity(
            "Scrum It Up",
            "AC-274",
            CROWD,
            [Bespoke(f"one of you gets {PURSE} RP and loses 1 Nerve. Another loses 1 Temper", level_out)],
        ),
        Activity("Agile Mindset", "AC-275", ONE, [both(AnyStats(-2, 2, fresh=True), RP(10), later(15))]),
    ),
    "Reconnoiter Reporter": (
        Activity("Chorus of Thought", "AC-277", ANY, [Pick([favour(1)], [RP(-20), favour(2)], [RP(-40), favour(3)])]),
        Activity("Carol, Dylan, and Silvia", "AC-278", ONE, [both(Next(R=2), TEMPER_OR_NERVE)]),
        Activity("Ledepuller", "AC-279", ONE, [favour(3), heat(2)]),
    ),
    "Redline Racer": (
        Activity("Can't Drive 55", "AC-280", FEW, [everyone(Next(R=2, G=-1))]),
        Activity("Hocus Pocus Focus", "AC-281", FEW, [everyone(Next(N=2, R=-1))]),
        Activity(
            "Drag Racer",
            "AC-282",
            ANY,
            [
                Bespoke(
                    f"everyone stakes as much RP as they like, and sponsors add {PURSE}. The winner of a contest of "
                    "all four pilot stats takes it all, and a tie splits it",
                    drag_race,
                )
            ],
        ),
    ),
    "Sibyl": (
        Activity("Sage Burning, Vibe Clearing", "AC-283", ONE, [both(Next(R=1))]),
        Activity(
            "Deer in the Arcane Headlights",
            "AC-284",
            ONE,
            [partner(Pick([Next(T=1, G=1)], [Next(N=1, R=1)])), you(WORN_OUT, RP(20))],
        ),
        Activity("Cats and Ladders", "AC-285", ONE, [both(Next(Meld=1), heat(2))]),
    ),
    "Storyteller": (
        Activity("By the Firelight", "AC-286", ANY, [everyone(Next(T=-1, N=-1), relief(3, "Mental"))]),
        Activity("Scars of the Past", "AC-287", ONE, [both(Next(T=1, G=1))]),
        Activity("A Dozen Times, as a Matter of Fact", "AC-288", ONE, [both(Next(T=1, N=1))]),
    ),
}
ACTIVITIES = {each.name: each for group in (BASIC, *SPECIALIZED.values(), [KEYBOARD_WARRIOR]) for each in group}
