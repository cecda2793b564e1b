"""What a person is shown at each choice, and the exact odds of a career."""

from collections.abc import Sequence
from fractions import Fraction

from travsheet.careers.events import heading
from travsheet.careers.steps import BENEFITS, CASH, reachable
from travsheet.engine.character import Character
from travsheet.engine.dice import odds
from travsheet.engine.life import Life
from travsheet.engine.wording import count, dotted, listed, percent, signed
from travsheet.game.system import Prompt
from travsheet.systems.adventurer.cells import STATS
from travsheet.systems.adventurer.equipment import damage, needs_text
from travsheet.systems.adventurer.gains import SEVERE_ROW, room_to_learn
from travsheet.systems.adventurer.model import ONE_DIE
from travsheet.systems.adventurer.procedure import benefit_dms, money_dms, money_rolls_left
from travsheet.systems.adventurer.tables import Career, Tables

_SKILLS_SHOWN = 3  # of a career, so that each keeps to one line
_SKILL_QUESTIONS = {
    "childhood": "What did you pick up as a child, at level 0?",
    "basic_training": "What are you taught first, at level 0?",
    "skill": "Which skill gains the level?",
}


def exact_odds(tables: Tables, key: str) -> dict[str, Fraction]:
    return {"Get in": _entry(tables, key, 0), "Survive term 1": _survival(tables.careers[key])}


def _entry(tables: Tables, key: str, earlier: int) -> Fraction:
    entry = tables.careers[key].entry
    dm = earlier * tables.procedure.dm_per_earlier_career
    return odds(entry.target, dm) if entry else Fraction(1)


def _survival(career: Career) -> Fraction:
    return odds(max(career.rule.survival, 3))  # a natural 2 always fails


def prompt(tables: Tables, life: Life, question: str, options: Sequence[str], about: str) -> Prompt:
    character = life.character
    if question in _SKILL_QUESTIONS:
        notes = {skill: _skill_note(tables, character, skill) for skill in options}
        return Prompt(_SKILL_QUESTIONS[question], notes)
    if question == "career":
        return _career_prompt(tables, character, options)
    if question == "weapon":
        return Prompt("Which weapon?", {w: _weapon_note(tables, character, w) for w in options})
    if question in ("loss", "losses", "grave_injury"):
        return _harm_prompt(tables, character, question, options, about)
    career = tables.careers[character.career or ""]
    if question == "table":
        return _table_prompt(career, character, options)
    if question == "muster":
        return _muster_prompt(tables, career, character, int(about))
    if question in ("commission", "promotion"):
        return _rise_prompt(tables, career, character)
    return _future_prompt(tables, career, life, question)


def _skill_note(tables: Tables, character: Character, skill: str) -> str:
    held = f"now {character.skills[skill]:g}" if skill in character.skills else ""
    return dotted(held, tables.rules.skills[skill])


def _weapon_note(tables: Tables, character: Character, name: str) -> str:
    arm, skill = tables.rules.weapons[name], tables.weapon_skills[name]
    level = character.skills.get(skill)
    skilled = f"no {skill} skill" if level is None else f"{skill}-{level:g}"
    return dotted(damage(arm), arm.reach, skilled, needs_text(arm.needs))


def _careers_served(character: Character) -> int:
    return len({event["career"] for event in character.events("survival")})


def _career_prompt(tables: Tables, character: Character, options: Sequence[str]) -> Prompt:
    earlier = _careers_served(character)
    notes = {
        key: dotted(
            f"get in {percent(_entry(tables, key, earlier))}",
            f"no mishap {percent(_survival(tables.careers[key]))}",
            ", ".join(tables.careers[key].skills["service"][:_SKILLS_SHOWN]),
        )
        for key in options
    }
    fallback = tables.career_name(tables.always_open).lower()
    question = f"Which career do you try? Whoever is turned away becomes a {fallback}."
    return Prompt(question, notes, {key: tables.career_name(key) for key in options})


def _losses(losses: Sequence[int]) -> str:
    return "lose " + (listed(["1D" if n == ONE_DIE else str(n) for n in losses]) or "nothing")


def _harm_prompt(
    tables: Tables, character: Character, question: str, options: Sequence[str], about: str
) -> Prompt:
    if question == "losses":
        injury = tables.rules.injuries[int(about) - 1]
        labels = {"first": _losses(injury.losses), "second": _losses(injury.otherwise)}
        notes = dict.fromkeys(labels, "each from a different characteristic")
        return Prompt(f"{injury.name}. How do you bear it?", notes, labels)
    if question == "grave_injury":
        severe = tables.rules.injuries[SEVERE_ROW - 1]
        lower_of_two = [Fraction(11 - 2 * row, 36) for row in range(6)]
        chances = zip(tables.rules.injuries, map(percent, lower_of_two), strict=True)
        notes = {
            "roll": ", ".join(f"{injury.name.lower()} {chance}" for injury, chance in chances),
            "severe": _losses(severe.losses),
        }
        labels = {"roll": "The lower of two dice", "severe": severe.name}
        return Prompt("You are gravely hurt. Which do you take?", notes, labels)
    notes = {}
    for stat in options:
        score = character.characteristics[stat]
        after = score - int(about)
        notes[stat] = f"{score} → {after}" if after > 0 else f"{score} → 0: your careers end"
    return Prompt(f"Which loses {about}?", notes, {stat: STATS[stat] for stat in options})


def _table_prompt(career: Career, character: Character, options: Sequence[str]) -> Prompt:
    room = count(room_to_learn(character), "more skill level")
    notes = {table: ", ".join(career.skills[table]) for table in options}
    labels = {table: heading(table) for table in options}
    return Prompt(f"Which table? You have room for {room}.", notes, labels)


def _muster_prompt(tables: Tables, career: Career, character: Character, left: int) -> Prompt:
    benefits = reachable(career.rule.benefits, benefit_dms(tables, character))
    coin = reachable(career.rule.coin, money_dms(tables, character))
    money = count(money_rolls_left(tables, character), "money roll")
    notes = {
        BENEFITS: ", ".join(benefits),
        CASH: f"{listed([str(n) for n in coin], 'or')} coins; {money} left in this life",
        "reputation": "give up a money roll, and have Rep 1",
    }
    labels = {BENEFITS: "Benefit", CASH: "Coin", "reputation": "A name"}
    return Prompt(f"What do you take? {count(left, 'roll')} to go.", notes, labels)


def _rise_prompt(tables: Tables, career: Career, character: Character) -> Prompt:
    rank = character.rank + 1
    target = (career.rule.advancement if character.rank else career.rule.commission) or 0
    gifts = career.rule.ranks[rank].partition("|")[2].strip()
    brings = listed([*filter(None, [gifts]), "a skill roll"])
    notes = {
        "try": f"{target}+, {percent(odds(target))}; it brings {brings}",
        "decline": "keep your place",
    }
    title = tables.rank_title(character.career or "", rank, character.gender)
    return Prompt(f"Try to rise to {title}?", notes, {"try": "Try", "decline": "Decline"})


def _future_prompt(tables: Tables, career: Career, life: Life, question: str) -> Prompt:
    character, steps = life.character, tables.procedure
    aging = ""
    if life.age + steps.term_years >= steps.aging_from:
        harmless = [
            row for row, loss in tables.rules.aging.items() if not (loss.physical or loss.mental)
        ]
        dm = (character.terms + 1) * steps.aging_dm_per_term
        aging = f"age takes a toll {percent(1 - odds(min(harmless), dm) if harmless else 1)}"
    if question == "go_on":
        dm = _careers_served(character) * steps.dm_per_earlier_career
        notes = {"career": dotted(f"entry at {signed(dm)}", aging), "adventure": "play begins"}
        labels = {"career": "Try another career", "adventure": "Go adventuring"}
        return Prompt(f"You are {life.age}. What now?", notes, labels)
    closes = "" if character.career == tables.always_open else "; this career closes behind you"
    notes = {
        "stay": dotted(f"no mishap {percent(_survival(career))}", aging),
        "leave": f"take your parting rolls{closes}",
    }
    return Prompt("Stay for another term?", notes, {"stay": "Stay", "leave": "Leave"})
