# Where a Specialization, Tactic, perk or downtime is not simply the playtest's. reference.py puts these in the rulebook.
#   published: what the playtest does, if we play something else
#   ruling: what we do instead and why, or else how we read a rule that is unclear

AC-15:
  ruling: >-
    In the app, Dedicated EWO needs a Multicrew aircraft, a tag that we leave out. Its Shaped Charge makes a weapon
    Dangerous if it was Penetrating already, and ours does not, so that fitting it never makes a weapon worse.
AC-22:
  published: >-
    The Multitooler also takes −1 to a second stat. Its advancements are a battle won on the ground and in the air,
    three ordnances fired, a Team maneuver for each ally, paperwork that pays off, a decisive blow at both land and sky,
    and a blind spot left uncovered. The seventh is blank. Its last reward is two picks from a list of three.
  ruling: >-
    The playtest's list of changes does away with negative stats, and gives every Specialization one Mastery out of
    three, so that list is its Masteries. You carry only one ordnance, so we count three shots of it. The seventh
    advancement is ours, and the story feats are ones that the log can show.
AC-27:
  ruling: >-
    The Interdiction is a step that you keep, and costs the 5 Energy that it always does (AE-65). It cannot be your
    Positioning, since this Tactic was.
AC-33:
  published: >-
    The bonus is the same, and so are the first four advancements, except that overkill also means striking a target
    that is already dead. The others are a duel won while Critical and ended in a crash, falling for a feint, and
    trading a hit for a hit.
  ruling: >-
    A destroyed unit leaves play at once, so overkill is 2 damage to spare. A feint and a trade are for a referee to
    judge, so they are a miss on a Hidden enemy and the Bane. We ask for no crash, as landing takes no roll.
AC-37:
  published: >-
    It answers Consequences that are Severe or worse.
  ruling: >-
    The list of changes leaves Consequences with no grades, so we take those of a failed roll as the severe ones.
AC-39:
  ruling: >-
    The Speed Check brings no Consequences of its own, or a Mixed Success would only swap one lot for another.
AC-43:
  published: >-
    It kills anyone, and Burns a Coin for each grade that the victim stands above a rookie. Its Fatigue has a question
    mark.
  ruling: >-
    Our copy gives enemies no such grades, so we use Points. Key units are exempt, because one step would otherwise
    decide a Strike or a Superweapon mission with no roll. We keep the Fatigue.
AC-44:
  published: >-
    The bonus is the same. The advancements are shrugging off heavy fire, cheers from those you support, carrying on
    while Critical, an award from troops you once saved, retreating last though worst hit, a run into the enemy's guns,
    and dodging flying wreckage.
  ruling: >-
    All but the third need a referee to say that they happened. Each becomes the nearest thing that the log can show,
    with the Ward as the troops.
AC-46:
  published: >-
    On tails the Consequences are Major ones.
  ruling: >-
    The list of changes leaves Consequences with no grades, so they are the usual 2 Escalation.
AC-48:
  ruling: >-
    Its text speaks of any damage, but it is tagged air-to-ground, so we keep it to surface units.
AC-49:
  ruling: >-
    The text does not say what your A2G is added to. We add it to the roll, as a bonus of at least 0.
AC-51:
  published: >-
    The target is whatever most threatens friendly ground forces.
  ruling: >-
    A referee would judge that. Raiders are the units that attack your Ward, so they come first, and the nearest to
    firing first of all.
AC-52:
  ruling: >-
    They are ordinary Snapshots, on top of the Perfect one that Interdiction gives.
AC-53:
  published: >-
    It answers a threat to any friendly ground unit.
  ruling: >-
    The Ward is the only such unit, and only Raiders threaten it.
AC-55:
  published: >-
    The bonus is the same, and only one wave may be used at a time. The advancements are annoying someone, breaking up
    the worst threat to an ally, playing a whole song, silencing defences just in time, clearing the air for an assault,
    being drowned out, and earning a new callsign.
  ruling: >-
    Those are scenes for a table to act out, so each becomes a feat of jamming that the log can show. The limit of one
    wave is counted for each Jam (AC-57).
AC-57:
  ruling: >-
    The text gives a wave no duration, so it is kept until it changes a Check.
AC-59:
  published: >-
    You play a real song, and may pay once for each whole minute of it.
  ruling: >-
    Nobody can time your music, so we take it to be three minutes long.
AC-60:
  published: >-
    It copies any buff, and as a wave it cannot be used along with another.
  ruling: >-
    The playtest defines a buff as a bonus to a roll, so it copies Lock On, Forward and waves. It answers the gift and
    not the Jam, so it is outside the limit of one wave for each Jam.
AC-63:
  ruling: >-
    We count those turns as your own, from this one, and by the Temper that you have left. It always lasts one, so that
    its price is never paid for nothing.
AC-66:
  published: >-
    The bonus is the same, and so are three enemies tamed and a G-Resist Check passed on your last point. The others are
    threading a narrow gap, blacking out, dodging several attacks in a turn, startling someone with a close pass, and
    showing off once too often.
  ruling: >-
    There is no terrain and there are no bystanders here, so those become the nearest rolls and mishaps that the log can
    show.
AC-72:
  published: >-
    It may be aimed at anyone, and is one tier harder. On a success the referee decides whether the enemy gives up, and
    if not the flight gains Snapshots.
  ruling: >-
    With no referee, a coin decides. An enemy that gives up counts as destroyed, so only small units can be tamed: a
    coin flip should not end a Destroyer or an Ace. Needing a Full Success is the lost tier.
AC-75:
  published: >-
    The reward is a minor boon in the story.
  ruling: >-
    There is no referee to invent one, so it is 1 Favour (AC-12).
AC-76:
  ruling: >-
    The 3 Stress that a flip removes go at once. Traits matter only on the ground, so the flip itself waits for the
    debrief, and lapses if all three have flipped in this Tour.
AC-77:
  published: >-
    The bonus is the same. The advancements are a turn in wait, a shot that saves an ally, a prize target killed with
    one of these Tactics, slipping under the radar, surprising an ally, winning against the odds, and a boon used to
    surprise.
  ruling: >-
    A referee would judge each, so we give each a condition that the log can show. Favour stands for the boon.
AC-81:
  published: >-
    It answers an ally who Faces Consequences from Baiting.
  ruling: >-
    Bait takes no roll (AE-60), so it never brings any. We use what does come of luring an enemy, which is its Locked.
AC-83:
  published: >-
    Every one of the Snapshots lapses when the turn in which you signalled ends.
  ruling: >-
    An ally cannot plan a step in your turn, so theirs lasts through their own next one.
AC-86:
  published: >-
    It causes a distraction, and for that Knife ordnance fits any target at +2. If the distraction was not your doing,
    the ordnance is Dangerous instead of having the +2, and the referee holds nothing against you.
  ruling: >-
    Our copy has no Knife ordnance, so it is whatever you carry. With no referee you always cause the distraction, and
    what is held against you is 1 Heat.
AC-88:
  published: >-
    The bonus is the same. The advancements are a boast and then a failure, a boast made good, being teased at the worst
    time, being swatted by the biggest threat, making your name, being flirted with, and finding that you are someone's
    hero.
  ruling: >-
    They are roleplay, so using a Tactic stands for a boast and kills stand for fame.
AC-97:
  published: >-
    An ally makes a maneuver in a slot of yours.
  ruling: >-
    An ally cannot plan a step in your turn (AE-25), so the slot waits for theirs.
AC-99:
  published: >-
    The bonus is the same, and so is naming kin as each mission starts. The advancements are saving kin from a Critical
    State, a bad choice after kin go Critical, having the whole flight as kin, and quarrelling with, making up with,
    forgetting and making an enemy of your kin.
  ruling: >-
    We have the third as written. The rest are roleplay, so each becomes something between you and your kin that the log
    can show. You name kin once you know any Cloudhead Tactic, and until then your wingman counts.
AC-101:
  ruling: >-
    All your kin regain the same stat, so that it is one choice on the card.
AC-104:
  published: >-
    Any help to your kin will do, and the Consequences are Major ones.
  ruling: >-
    Help means a Team maneuver, since that is what the game can see. The list of changes leaves Consequences with no
    grades.
AC-105:
  ruling: >-
    An Overwatch lasts until your next turn starts, so that is when it has gone unused.
AC-106:
  ruling: >-
    Helping out means a Team maneuver.
AC-109:
  published: >-
    You put a question to the table, and the result turns on what the other players answer.
  ruling: >-
    One person flies the whole flight here and would always know what to say, so a coin decides.
AC-110:
  published: >-
    The bonus is the same. The advancements are breaking your code, a challenge given, needing help to land, a challenge
    received, distinguished service, terrifying the enemy, and a charge into the lair.
  ruling: >-
    They are roleplay, so each becomes the nearest thing that the log can show.
AC-114:
  published: >-
    It answers any Reaction of yours that changes Consequences.
  ruling: >-
    Enemy fire now arrives as Locked, not as a Consequence, so a Defeat counts as well as a Negate.
AC-116:
  ruling: >-
    The text does not say how soon after the Consequences. We allow it until your next turn starts.
AC-117:
  published: >-
    For this turn you may Joust when an ally Faces Consequences.
  ruling: >-
    A Joust now answers Locked (AE-50), and enemies do not shoot in your turn, so it answers an ally's Locked and lasts
    until your next one. You took up the fight, so a failure falls on you.
AC-119:
  ruling: >-
    Dismissal comes after you Fix or Risk the Odds, which the playtest puts at the very start of a Critical State, and
    it saves you the Coin for Bailing Out. Its price in the story is 2 Heat. Outside a career you have Dismissal.
AC-120:
  published: >-
    Any target pays the 50 RP, and there is no limit on the number of duels.
  ruling: >-
    With no referee to call an opponent unworthy, every Old Fighter would pay more than a whole mission does. So there
    is one duel a mission, and only an enemy of 4 Points or more earns the RP and the choice.
AC-121:
  published: >-
    The bonus is rolled on a chart, and you may Burn a Coin to roll once more. The first five advancements are the same.
    The sixth is being accused of cheating, and the elevens must come within eleven missions.
  ruling: >-
    Our copy has lost the chart, so this one is ours. An accusation is roleplay, so we count rerolls. The Quartz War has
    only ten missions, so the elevens have no time limit.
AC-123:
  ruling: >-
    The reroll that you give up is a Coin's, since every pilot has that one.
AC-124:
  ruling: >-
    Better and worse compare the bare dice, and a tie changes nothing.
AC-126:
  ruling: >-
    It is offered as an enemy Locks you. Stacks from any source count, and those left over count towards the next time.
AC-128:
  published: >-
    The extra Coin is a Coin like any other while it lasts.
  ruling: >-
    It only rerolls. If it could be Burnt or Risked, a few common rolls would take the danger out of a Critical State.
AC-132:
  published: >-
    The bonus is +2 Temper and Reflex with −1 Nerve and G-Resist. The first five advancements are the same, and the last
    two are jokes about a sign on your back and your glasses.
  ruling: >-
    The list of changes does away with negative stats, so we keep the usual total of 2. The jokes become two feats with
    pilot Checks. A pool that runs out counts once a mission.
AC-133:
  published: >-
    Any use of a pilot stat may be swapped, a cost as well as a Check.
  ruling: >-
    We swap only Checks. Paying 3 for a cost of 1 makes sense only when that pool is empty, and then the step cannot be
    planned at all (AE-25).
AC-139:
  published: >-
    It answers a bad decision by anyone, and works only if you talk them round.
  ruling: >-
    A failed roll stands for the bad decision, and the argument is taken as won, because neither can be judged without a
    table.
AC-140:
  ruling: >-
    It is for a roll of your own, after you have seen it.
AC-141:
  published: >-
    When you pay, the referee chooses between answering a question and losing the Escalation.
  ruling: >-
    The AWACS has no secrets to tell, since every unit's figures are on show, so it always loses the Escalation.
AC-143:
  published: >-
    The bonus is the same. The advancements are briefing six people, two right hunches running, exposing a trap, finding
    nothing, cheering up the flight with news, an ugly truth, and trouble from above.
  ruling: >-
    There are no secrets or superiors here, so each becomes the nearest thing that the log can show. A flight has only
    four pilots, so we count six briefings.
AC-144:
  published: >-
    You guess at the enemy's plans. The referee flips a coin in secret, and on tails lies about whether you are right.
  ruling: >-
    The AWACS has no secret plans here, so a good hunch is a Lock On for the flight.
AC-145:
  published: >-
    The Meld may be used only on what you learn from base.
  ruling: >-
    There is nothing to learn that is not on show, so you name the enemy that it is about.
AC-146:
  published: >-
    The referee tells you their next move.
  ruling: >-
    The computer AWACS picks its ploys by a die roll as it goes, and has no plan to reveal. So knowing its tricks stops
    them.
AC-147:
  published: >-
    Used without Consequences, the decoy misleads the enemy about your numbers, and the referee decides what comes of
    it.
  ruling: >-
    With no referee, being misled costs the enemy Charge.
AC-149:
  published: >-
    You name an enemy at any time, and an ally rerolls their last roll against it.
  ruling: >-
    A roll whose damage has been dealt cannot be taken back, so it is used while the attack is still on its Result card.
AC-151:
  published: >-
    It comes when you uncover the great truth, at a critical moment.
  ruling: >-
    Only a referee could say when that is, so it waits until the flight is behind or the mission is late.
AC-152:
  published: >-
    You are left with no Specialization, and the reward beside the RP is the greatest of boons in the story.
  ruling: >-
    Advancements and one mark of every Deployment need a Specialization, so you begin another, with two Tactics and your
    old stat bonus. The boon is 3 Favour (AC-12).
AC-153:
  published: >-
    You either win the flight over, for a boon, a little RP and a Lock On each, or defect. A defector's successor must
    take a different Specialization.
  ruling: >-
    The speech is taken as made, the boon is 1 Favour and the RP 10. It is learnt on the ground, so the Lock Ons wait
    for the next sortie. Defecting is retiring, and the successor is enlisted like any other, in any Specialization,
    with an Ace Perk for each Tour.
AC-154:
  published: >-
    The bonus is the same. The advancements are overheated engines, wings at risk, a country crossed in a night, being
    first into trouble, empty tanks, something missed through haste, and outrunning harm.
  ruling: >-
    Heat in the engines, distance and fuel are not tracked, so each becomes the nearest thing that the log can show.
AC-160:
  ruling: >-
    They come back as the usual 2 Escalation, when your turn in the next round starts.
AC-165:
  published: >-
    The bonus is the same. The advancements are founding a coven, several devil's bargains at once, unnerving the
    flight, a reading that comes true, a ritual that saves the day, a true warning, and a prayer that goes very well or
    very badly.
  ruling: >-
    They are roleplay, so each becomes the nearest thing that the log can show.
AC-166:
  published: >-
    The referee keeps the Disadvantage, to give out when they please.
  ruling: >-
    The computer AWACS has no way to hold one, so it falls on your next Check.
AC-168:
  published: >-
    The second time, you may Stall the enemy.
  ruling: >-
    Enemies have no Energy to Stall on (AE-87). Losing its Charge and a round of cheap actions is the nearest thing.
AC-170:
  published: >-
    You cancel any one move of the AWACS, and it later cancels a maneuver of yours.
  ruling: >-
    A move of the AWACS is over before anyone can react to it (AE-35), and Locked is the one thing that can then be
    cleanly undone. The computer does not pick a maneuver to forbid, so you lose a slot.
AC-172:
  published: >-
    You change fate at a vital moment, and something dreadful befalls you. It gives no figures.
  ruling: >-
    A referee would supply both, so we make them a Perfect and a hit of 2.
AC-173:
  published: >-
    An Omen can replace any six-sided die.
  ruling: >-
    It replaces a die in a pilot's Check. Other rolls, such as an enemy's attack or an injury, have no Result card on
    which to offer it (AE-35).
AC-174:
  ruling: >-
    To Burn a Temper is to lose it for good. The Negate waits for your next Consequences, however long that takes.
AC-175:
  published: >-
    It kills anyone, and the backlash is in proportion. It gives no figures.
  ruling: >-
    We measure the backlash by Points. Key units are exempt, because 1 Energy would otherwise decide a Strike or a
    Superweapon mission with no roll.
AC-176:
  published: >-
    The bonus is the same. The advancements are an awkward confession that falls flat, a story for your children, a new
    sight, watching a pilot grow up, a story that misfires, being asked for advice, and revealing an old wound.
  ruling: >-
    They are roleplay, so each becomes the nearest thing that the log can show.
AC-177:
  published: >-
    The ally pays an experience point.
  ruling: >-
    The list of changes does away with experience, so we price a point at 5 RP.
AC-179:
  ruling: >-
    Any earlier mission of yours counts as relevant.
AC-180:
  published: >-
    It answers any move by the AWACS, with a Consequence to suit. The Forward is for dealing with that move, and
    settling it earns an experience point.
  ruling: >-
    A unit is something that the game can see you deal with, so it answers a unit's action, and destroying that unit
    settles it. Experience is gone, and we price a point at 5 RP.
AC-182:
  published: >-
    It helps any Check made to get a hint.
  ruling: >-
    There is no referee to give hints, and a Search and the Task are the Checks that find things out.
AC-183:
  ruling: >-
    The −1 Reflex comes off your pool in each mission, so your Physical track keeps its size.
AC-186:
  ruling: >-
    The Deployments count towards their Tours, and leave their own marks alone. A Genesis takes two, so it is not
    offered. The successor has your latest Tour, and an Ace Perk for it.
AC-190:
  published: >-
    It spares you whatever extra cost the referee puts on Eyes Open.
  ruling: >-
    Our Eyes Open has no extra cost but the Consequences of its Check (AE-49), so it Negates those.
AC-191:
  published: >-
    You learn something about the enemy, as the referee sees fit.
  ruling: >-
    Its figures are on show already, so what you learn is where it is and how to hit it. It is found out as published.
AC-192:
  ruling: >-
    An anti-aircraft target is any armed surface unit that shoots at pilots, which leaves out Raiders.
AC-195:
  published: >-
    Each stack brings Major Consequences.
  ruling: >-
    The list of changes leaves Consequences with no grades, so each is the usual 2 Escalation. The stacks end with the
    mission.
AC-196:
  published: >-
    Each stack brings Major Consequences.
  ruling: >-
    The list of changes leaves Consequences with no grades, so each is the usual 2 Escalation. The stacks end with the
    mission.
AC-198:
  published: >-
    The price is a minor setback in the story.
  ruling: >-
    There is no referee to invent one, so it is 1 Heat (AC-12).
AC-199:
  published: >-
    You give a dangerous order of your own devising, the flight gains Meld if all obey, and you suffer a major setback
    in the story.
  ruling: >-
    Only a referee could judge the order, so its danger is a stack of Locked each, and the setback is 2 Heat (AC-12).
AC-200:
  published: >-
    The Closures, and your own share, come only if everyone obeys your order.
  ruling: >-
    The order is always to go for one enemy. Those tokens work only against it, which is how obeying is judged.
AC-201:
  published: >-
    Tails is a major setback in the story.
  ruling: >-
    There is no referee to invent one, so it is 2 Heat (AC-12).
AC-202:
  published: >-
    The failures bring minor and major setbacks in the story, and the extra Reflex may stand in for any pool.
  ruling: >-
    The setbacks are Heat (AC-12), as there is no referee. The extra Reflex pays costs, and only those that you could
    have paid, since a step that you cannot afford is not planned (AE-25).
AC-203:
  ruling: >-
    The going is tough when any pilot is Locked.
AC-204:
  published: >-
    A failure is a minor setback in the story.
  ruling: >-
    There is no referee to invent one, so it is 1 Heat (AC-12).
AC-207:
  ruling: >-
    The round's delay runs to the end of your next turn. The text does not say what a hit does meanwhile, and it must do
    nothing, or the next one would end the delay.
AC-209:
  published: >-
    A failure that has no other Consequences brings a minor setback in the story.
  ruling: >-
    There is no referee to invent one, so it is 1 Heat (AC-12).
AC-213:
  published: >-
    It may also be used on an attempt to Mitigate.
  ruling: >-
    The list of changes makes Mitigate a stack that you gain with no roll (AE-16), so there is no result to improve.
AC-214:
  ruling: >-
    If you Burn every flip, none is left to decide your fate, and you take an injury. Heads alone return a Burnt Coin as
    usual. With no Coin left you must Stay.
AC-215:
  ruling: >-
    The text could mean regaining 3 points or rising to 3. We take it as 3 points, up to your full value.
AC-217:
  ruling: >-
    The text lets you pick which stat it replaces in a Stress track, and we take your lowest as you learn it, which
    adds the most. If that stat comes to be the higher, it counts again. A cost must be one that you could have paid.
AC-218:
  ruling: >-
    The playtest prints this perk twice. We follow its list of perks, since the earlier text Defeats only 2 and does not
    Fatigue. Its results say that a failure does nothing, so it brings no Consequences.
AC-219:
  ruling: >-
    The second target must be in the same zone and, like the first, in the air or on the surface. It takes the same
    damage with no new roll.
AC-220:
  ruling: >-
    A Mastery is excepted, as it is in the Multitooler's version (AC-32).
AC-224:
  ruling: >-
    The two different actions are Ally Jam and Enemy Jam.
AC-226:
  published: >-
    You gain the attacks as Snapshots, to fire when you like.
  ruling: >-
    Spending all your Energy Stalls you and ends your turn (AE-10), so the attacks are made first, in one salvo with the
    gun.
AC-227:
  published: >-
    You gain the attacks as Snapshots, to fire when you like.
  ruling: >-
    Spending all your Energy Stalls you and ends your turn (AE-10), so the attacks are made first, in one salvo with the
    gun.
AC-228:
  ruling: >-
    It is offered only when the pilot stat is the higher and has 2 points to spend.
AC-233:
  ruling: >-
    Whatever a Tactic does as a sortie begins is past, so those that do nothing without it are not offered, such as
    Bust, or Good Vibes if you have no kin. Your advancements go on, as Deployments need them, but teach only perks.
AC-234:
  published: >-
    The AWACS gains a move to keep for later.
  ruling: >-
    A move costs it 1 Escalation (AE-86), so it gains that.
AC-235:
  published: >-
    You may call on the grounded pilot once, at great cost to them.
  ruling: >-
    There is no referee to say what they can do, so it is 3 Favour, which keeps until you spend it (AC-12).
AC-236:
  published: >-
    You earn extra experience and have an extra downtime, until level 5 or the dead pilot's level.
  ruling: >-
    The list of changes replaces levels with Deployments and does away with experience, so the extra is a mark.
AC-242:
  published: >-
    It moves the story on in some small way, agreed with the referee.
  ruling: >-
    Such a result is 1 Favour elsewhere, but everyone knows Paperwork, and six Favour a downtime would buy every use at
    every briefing. So it eases Stress, which otherwise lasts a whole Tour.
AC-245:
  ruling: >-
    The playtest's levels are now Deployments. Its reward is one RP, from a time when they were few, and we read that as
    10.
AC-247:
  ruling: >-
    It may not come straight after Knife Throwing. We take that to mean that it needs a later downtime.
AC-248:
  ruling: >-
    It may not come straight after Sharpening the Blade. We take that to mean that it needs a later downtime. Then the
    chain starts again.
AC-249:
  published: >-
    The average is read on the usual ladder, so the two best results need 12 and 13.
  ruling: >-
    Two bare dice cannot make 13, so those two move down by 1. The average rounds down.
AC-250:
  ruling: >-
    The text prices the hard workout at both one RP and 8, and we take the 8. Its next level is your next Deployment.
AC-252:
  published: >-
    The result turns on whether your partner likes the song.
  ruling: >-
    One person plays both pilots here and would always pick the same answer, so dice decide.
AC-254:
  published: >-
    The referee decides whether you make the sale.
  ruling: >-
    With no referee it is a Test (AE-2).
AC-256:
  published: >-
    The one who does not take the RP gains a boon in the story.
  ruling: >-
    There is no referee to invent one, so it is 1 Favour (AC-12).
AC-260:
  published: >-
    The table decides whether you get out by yourselves.
  ruling: >-
    With no referee it is a Test (AE-2).
AC-262:
  published: >-
    The other choices are news of the war and gossip of the base.
  ruling: >-
    There is no referee to tell either, so both are 1 Favour (AC-12).
AC-265:
  published: >-
    You find either intelligence or one RP.
  ruling: >-
    Intelligence needs a referee, so it is 1 Favour (AC-12). We read a single RP as 10, as in AC-245.
AC-267:
  ruling: >-
    The swap lasts for the next mission, like every other downtime.
AC-270:
  ruling: >-
    Stakes go up in fives, and those who tie flip again.
AC-272:
  published: >-
    You also share up to 30 RP among your partners, though the bonus comes even with none.
  ruling: >-
    RP can be given at any time (AC-8), so we do not ask for it here.
AC-273:
  ruling: >-
    The price is one RP, which we read as 10, as in AC-245.
AC-274:
  published: >-
    Everyone pools what RP they like, 10 more are added, and it is shared out again. The largest share costs a Nerve and
    the smallest a Temper.
  ruling: >-
    RP can be given at any time (AC-8), so we ask only who takes the new 10 and who comes off worst.
AC-276:
  published: >-
    Every 7 points is a boon in the story, and each failed Test a worse setback than the last.
  ruling: >-
    There is no referee to invent them, so they are Favour and Heat (AC-12).
AC-277:
  published: >-
    Everyone may put in RP, for a boon in the story that grows with the sum.
  ruling: >-
    The boon is Favour (AC-12), and its prices are ours. The leader pays, since the others can give them RP first
    (AC-8).
AC-279:
  published: >-
    It brings a severe boon and a major setback in the story.
  ruling: >-
    There is no referee to invent them, so they are Favour and Heat (AC-12).
AC-280:
  ruling: >-
    As many may come as your car will hold, and we give it four seats.
AC-282:
  published: >-
    Aircraft may be staked too, and the winner shares out the pot. The sponsors add one RP.
  ruling: >-
    Aircraft come with a license and are not owned, so they cannot be staked. The winner may give RP away afterwards
    (AC-8). Stakes go up in fives, and we read the single RP as 10, as in AC-245.
AC-283:
  ruling: >-
    Your partner's bonus would go to a stat that their Specialization lowers, but the list of changes leaves none that
    does.
AC-285:
  published: >-
    You each Face Minor Consequences as the mission starts.
  ruling: >-
    Consequences have no grades now, and are 2 Escalation. Heat is the Escalation that a mission starts with (AC-12), so
    you each draw 2.
