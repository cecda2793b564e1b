"""Characters that strain a page."""

from dataclasses import replace
from functools import cache

import travsheet
from travsheet import Character, Possession

LONG_NAME = (
    "Bartholomea Żółkiewska-Nguyễn Παπαδοπούλου Воскресенская hault-Eneriishagashi the Twelfth"
)
NOTES = " ".join(f"Day{day} passed quietly." for day in range(1, 121))


@cache
def extremes(system):
    """A typical life, the longest of many, a dead one, a crowded sheet and the emptiest."""
    lives = travsheet.roll(150, system=system, seed="extremes", keep_dead=True)
    living = [life for life in lives if life.alive]
    typical = living[0]
    longest = max(living, key=lambda life: len(life.history))
    dead = next((life for life in lives if not life.alive), replace(living[1], alive=False))
    known = travsheet.catalogue(system=system)["skills"]
    skills = [name for name, about in known.items() if not about.startswith("any one")]
    crowded = replace(
        living[2],
        name=LONG_NAME,
        skills=dict.fromkeys([*skills[:: max(len(skills) // 39, 1)][:39], "<b>Tom & Jerry</b>"], 2),
        possessions=[
            *(Possession(f"Crate {n}", "sealed") for n in range(25)),
            Possession("W" * 70),
        ],
        cash=123_456_789_012,
        role="Acting Deputy Assistant Purser",
        player="Somebody Else Entirely",
        briefing="Trust nobody.",
        ties=["You owe the purser money."],
        notes=NOTES,
    )
    emptiest = Character(system, "O", characteristics=dict.fromkeys(typical.characteristics, 1))
    return typical, longest, dead, crowded, emptiest
