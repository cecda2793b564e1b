"""What a person is shown at each choice, and the exact odds of a career."""

from collections.abc import Sequence
from fractions import Fraction

from travsheet.engine.character import Character
from travsheet.engine.dice import odds
from travsheet.engine.life import Life
from travsheet.engine.wording import count, dotted, listed, percent, signed
from travsheet.game.system import Game, Prompt
from travsheet.systems.adventurer.cells import STATS
from travsheet.systems.adventurer.events import table_name
from travsheet.systems.adventurer.gains import SEVERE_ROW, room_to_learn
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.procedure import (
    benefit_dms,
    entry_dms,
    entry_target,
    money_dms,
    money_rolls_left,
)
from travsheet.systems.adventurer.profile import damage, needs_text
from travsheet.systems.adventurer.tables import ONE_DIE, Career

_SKILLS_SHOWN = 3  # of a career, so that each keeps to one line
_SKILL_QUESTIONS = {
    "childhood": "What did you pick up as a child, at level 0?",
    "basic_training": "What are you taught first, at level 0?",
    "skill": "Which skill gains the level?",
}


def exact_odds(game: Game[AdventurerRules], key: str) -> dict[str, Fraction]:
    rules = game.rules
    return {"Get in": _entry(rules, key, 0), "Survive term 1": _survival(rules.careers[key])}


def _entry(rules: AdventurerRules, key: str, earlier: int) -> Fraction:
    target = entry_target(rules, key)
    dm = sum(modifier["by"] for modifier in entry_dms(rules, earlier))
    return odds(target, dm) if target else Fraction(1)


def _survival(career: Career) -> Fraction:
    return odds(max(career.survival, 3))  # a natural 2 always fails


def prompt(
    game: Game[AdventurerRules], life: Life, question: str, options: Sequence[str], about: str
) -> Prompt:
    rules, character = game.rules, life.character
    if question in _SKILL_QUESTIONS:
        notes = {skill: _skill_note(rules, character, skill) for skill in options}
        return Prompt(_SKILL_QUESTIONS[question], notes)
    if question == "career":
        return _career_prompt(rules, character, options)
    if question == "weapon":
        return Prompt("Which weapon?", {w: _weapon_note(rules, character, w) for w in options})
    if question in ("loss", "losses", "grave_injury"):
        return _harm_prompt(rules, character, question, options, about)
    career = rules.careers[character.career or ""]
    if question == "table":
        return _table_prompt(career, character, options)
    if question == "muster":
        return _muster_prompt(rules, career, character, int(about))
    if question in ("commission", "promotion"):
        return _rise_prompt(rules, career, character)
    return _future_prompt(rules, career, life, question)


def _skill_note(rules: AdventurerRules, character: Character, skill: str) -> str:
    held = f"now {character.skills[skill]:g}" if skill in character.skills else ""
    return dotted(held, rules.skills[skill])


def _weapon_note(rules: AdventurerRules, character: Character, name: str) -> str:
    arm, skill = rules.weapons[name], rules.weapon_skills[name]
    level = character.skills.get(skill)
    skilled = f"no {skill} skill" if level is None else f"{skill}-{level:g}"
    return dotted(damage(arm), arm.reach, skilled, needs_text(arm.needs))


def _careers_served(character: Character) -> int:
    return len({event["career"] for event in character.events("survival")})


def _career_prompt(rules: AdventurerRules, character: Character, options: Sequence[str]) -> Prompt:
    earlier = _careers_served(character)
    notes = {
        key: dotted(
            f"get in {percent(_entry(rules, key, earlier))}",
            f"no mishap {percent(_survival(rules.careers[key]))}",
            ", ".join(rules.careers[key].skills.service[:_SKILLS_SHOWN]),
        )
        for key in options
    }
    fallback = rules.career_name(rules.always_open).lower()
    question = f"Which career do you try? Whoever is turned away becomes a {fallback}."
    return Prompt(question, notes, {key: rules.career_name(key) for key in options})


def _losses(losses: Sequence[int]) -> str:
    return "lose " + (listed(["1D" if n == ONE_DIE else str(n) for n in losses]) or "nothing")


def _harm_prompt(
    rules: AdventurerRules, character: Character, question: str, options: Sequence[str], about: str
) -> Prompt:
    if question == "losses":
        injury = rules.injuries[int(about) - 1]
        labels = {"first": _losses(injury.losses), "second": _losses(injury.otherwise)}
        notes = dict.fromkeys(labels, "each from a different characteristic")
        return Prompt(f"{injury.name}. How do you bear it?", notes, labels)
    if question == "grave_injury":
        severe = rules.injuries[SEVERE_ROW - 1]
        lower_of_two = [Fraction(11 - 2 * row, 36) for row in range(6)]
        chances = zip(rules.injuries, map(percent, lower_of_two), strict=True)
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
    notes = {table: ", ".join(career.tables[table]) for table in options}
    labels = {table: table_name(table) for table in options}
    return Prompt(f"Which table? You have room for {room}.", notes, labels)


def _muster_prompt(
    rules: AdventurerRules, career: Career, character: Character, left: int
) -> Prompt:
    """Only the six rows that the die can reach are shown."""
    benefits = career.benefits[len(benefit_dms(rules, character)) :][:6]
    coin = career.coin[len(money_dms(rules, character)) :][:6]
    money = count(money_rolls_left(rules, character), "money roll")
    notes = {
        "benefit": ", ".join(benefits),
        "cash": f"{listed([str(n) for n in coin], 'or')} coins; {money} left in this life",
        "reputation": "give up a money roll, and have Rep 1",
    }
    labels = {"benefit": "Benefit", "cash": "Coin", "reputation": "A name"}
    return Prompt(f"What do you take? {count(left, 'roll')} to go.", notes, labels)


def _rise_prompt(rules: AdventurerRules, career: Career, character: Character) -> Prompt:
    rank = character.rank + 1
    target = (career.advancement if character.rank else career.commission) or 0
    gifts = career.ranks[rank].partition("|")[2].strip()
    brings = listed([*filter(None, [gifts]), "a skill roll"])
    notes = {
        "try": f"{target}+, {percent(odds(target))}; it brings {brings}",
        "decline": "keep your place",
    }
    title = rules.rank_title(character.career or "", rank, character.gender)
    return Prompt(f"Try to rise to {title}?", notes, {"try": "Try", "decline": "Decline"})


def _future_prompt(rules: AdventurerRules, career: Career, life: Life, question: str) -> Prompt:
    character, steps = life.character, rules.procedure
    aging = ""
    if life.age + steps.term_years >= steps.aging_from:
        harmless = [row for row, loss in rules.aging.items() if not (loss.physical or loss.mental)]
        dm = (character.terms + 1) * steps.aging_dm_per_term
        aging = f"age takes a toll {percent(1 - odds(min(harmless), dm) if harmless else 1)}"
    if question == "go_on":
        dm = _careers_served(character) * steps.dm_per_earlier_career
        notes = {"career": dotted(f"entry at {signed(dm)}", aging), "adventure": "play begins"}
        labels = {"career": "Try another career", "adventure": "Go adventuring"}
        return Prompt(f"You are {life.age}. What now?", notes, labels)
    closes = "" if character.career == rules.always_open else "; this career closes behind you"
    notes = {
        "stay": dotted(f"no mishap {percent(_survival(career))}", aging),
        "leave": f"take your parting rolls{closes}",
    }
    return Prompt("Stay for another term?", notes, {"stay": "Stay", "leave": "Leave"})
