"""Radio calls, by occasion. Pilots speak those from "attack" to "task", and the flight's controller the rest.

`{target}` is the enemy in "attack", "kill", "locked" and "reinforce", and the ally helped in "team".
"""

LINES: dict[str, tuple[str, ...]] = {
    "attack": (
        "Tally {target}. Engaging.",
        "Rolling in on {target}.",
        "{target} in my sights. Firing.",
        "Good tone on {target}.",
        "Leave {target} to me.",
    ),
    "kill": (
        "Splash {target}!",
        "Scratch {target}. Who's next?",
        "{target} is finished.",
        "Good kill on {target}.",
        "Take {target} off the scope.",
    ),
    "miss": (
        "No joy. Coming around.",
        "Shot went wide.",
        "Missed. Call it a warning.",
        "Rushed it. Setting up again.",
        "Nothing but air.",
    ),
    "perfect": (
        "Right on the money.",
        "Tell me the camera was running.",
        "Put that one in the manual.",
        "Like it was on rails.",
        "Couldn't do that twice.",
    ),
    "locked": (
        "Spiked! {target} has me locked.",
        "{target} is on me. Defending!",
        "Taking fire from {target}!",
        "Somebody get {target} off me!",
        "Lock warning. It's {target}.",
    ),
    "defeat": (
        "Shook one off.",
        "That one went past the canopy.",
        "One less on my tail.",
        "Shot defeated. Still here.",
        "Close. Not close enough.",
    ),
    "hit": (
        "I'm hit! Still flying.",
        "Took one in the wing.",
        "That one got through.",
        "Warning lights. Checking her over.",
        "The crew chief won't like that.",
    ),
    "stall": (
        "Stalling! Nose is dropping.",
        "Out of airspeed. Cover me!",
        "Stick's gone soft. Recovering.",
        "Too slow, too slow!",
        "She's quit flying. Give me a second.",
    ),
    "overstress": (
        "Overspeed! She's shaking apart.",
        "Past the red line. Easing off.",
        "Something just bent.",
        "Too fast! I'm shedding rivets.",
    ),
    "critical": (
        "Mayday, mayday! I'm hit bad.",
        "Engine fire! Losing hydraulics.",
        "Every light on the panel is red.",
        "Hold together. Come on, hold together.",
    ),
    "bail-out": (
        "Eject, eject, eject!",
        "Punching out. Mark my position.",
        "She's gone. I'm getting out.",
        "Leaving the jet. Save me some dinner.",
    ),
    "team": (
        "On your wing, {target}.",
        "{target}, I've got you covered.",
        "Press on, {target}. I'm with you.",
        "You owe me one, {target}.",
        "Working with you, {target}.",
    ),
    "reposition": (
        "Pushing to the next sector.",
        "Coming to a new heading.",
        "Crossing over. Eyes open.",
        "Moving. Don't start without me.",
    ),
    "task": (
        "On task. Keep them off me.",
        "Starting my pass.",
        "Holding her steady.",
        "Doing what we came for.",
    ),
    "opening": (
        "Flight, Control. You are cleared to engage.",
        "Contacts ahead. Keep your speed up.",
        "I have you on the scope. Good hunting.",
        "Check in and arm up. Here they come.",
        "Stay in your pairs. Fight's on.",
    ),
    "reinforce": (
        "New contact: {target}, inbound.",
        "Heads up. {target} is on the way.",
        "They've called in {target}.",
        "More company. {target}, closing.",
    ),
    "lead-up": (
        "They're giving ground. Keep pushing.",
        "Good work, flight. It's going our way.",
        "Their radio is getting nervous.",
        "That's what we came for. More of it.",
    ),
    "lead-down": (
        "We're losing ground, flight.",
        "This is slipping. Turn it around.",
        "Command is asking questions. Hurry.",
        "The picture is getting worse up here.",
    ),
    "ward-hit": (
        "Friendlies are taking hits!",
        "A raider got through. Close that gap!",
        "Our people can't take much more.",
        "Friendlies report damage. Cover them!",
    ),
    "victory": (
        "Mission complete. Come on home.",
        "That's the job done. Return to base.",
        "Well flown. First round is on me.",
        "The day is ours. Weapons safe.",
    ),
    "loss": (
        "Abort, abort. The mission is off.",
        "It's over. Anyone who can, head home.",
        "Command has called it. Disengage.",
        "We've lost this one. Control out.",
    ),
}
