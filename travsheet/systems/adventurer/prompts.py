"""What a person is shown at each choice, and the exact odds of a career."""

from collections.abc import Sequence
from fractions import Fraction

from travsheet.engine.character import Character
from travsheet.engine.dice import odds
from travsheet.engine.life import Life
from travsheet.systems.adventurer.cells import STATS
from travsheet.systems.adventurer.gains import SEVERE_ROW, room_to_learn
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.procedure import entry_dms, entry_target, money_rolls_left
from travsheet.systems.adventurer.profile import damage, needs_text
from travsheet.systems.adventurer.tables import ONE_DIE, Career
from travsheet.systems.adventurer.telling import table_name
from travsheet.systems.common.wording import count, dotted, listed, percent
from travsheet.systems.system import Game, Prompt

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
    return _service_prompt(rules, life, question, options, about)


def _skill_note(rules: AdventurerRules, character: Character, skill: str) -> str:
    held = f"now {character.skills[skill]:g}" if skill in character.skills else ""
    return dotted(held, rules.skills[skill])


def _weapon_note(rules: AdventurerRules, character: Character, name: str) -> str:
    arm, skill = rules.weapons[name], rules.weapon_skills[name]
    level = character.skills.get(skill)
    skilled = f"no {skill} skill" if level is None else f"{skill}-{level:g}"
    return dotted(damage(arm), arm.reach, skilled, needs_text(arm.needs))


def _career_prompt(rules: AdventurerRules, character: Character, options: Sequence[str]) -> Prompt:
    earlier = len({event["career"] for event in character.events("survival")})
    notes = {
        key: dotted(
            f"get in {percent(_entry(rules, key, earlier))}",
            f"no mishap {percent(_survival(rules.careers[key]))} a term",
            ", ".join(rules.careers[key].skills.service),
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


def _service_prompt(
    rules: AdventurerRules, life: Life, question: str, options: Sequence[str], about: str
) -> Prompt:
    character = life.character
    key = character.career or ""
    career, steps = rules.careers[key], rules.procedure
    if question == "table":
        room = count(room_to_learn(character), "more skill level")
        notes = {table: ", ".join(career.tables[table]) for table in options}
        labels = {table: table_name(table) for table in options}
        return Prompt(f"Which table? You have room for {room}.", notes, labels)
    if question == "muster":
        money = count(money_rolls_left(rules, character), "money roll")
        notes = {
            "benefit": ", ".join(career.benefits),
            "cash": ", ".join(map(str, career.coin)) + f" coins; {money} left",
            "reputation": "give up a money roll, and have Rep 1",
        }
        labels = {"benefit": "Benefit", "cash": "Coin", "reputation": "A name"}
        return Prompt(f"What do you take? {count(int(about), 'roll')} to go.", notes, labels)
    aging = "aging throws follow" if life.age + steps.term_years >= steps.aging_from else ""
    if question == "reenlist":
        stay = dotted(f"no mishap {percent(_survival(career))}", aging)
        notes = {"stay": stay, "leave": "take your parting rolls; this career closes behind you"}
        if key == rules.always_open:
            notes["leave"] = "take your parting rolls"
        return Prompt("Stay for another term?", notes)
    if question == "go_on":
        notes = {"career": dotted("entry is harder each time", aging), "adventure": "play begins"}
        labels = {"career": "Try another career", "adventure": "Go adventuring"}
        return Prompt(f"You are {life.age}. What now?", notes, labels)
    target = (career.commission if question == "commission" else career.advancement) or 0
    title = rules.rank_title(key, character.rank + 1, character.gender)
    notes = {
        "try": f"{target}+, {percent(odds(target))}; success brings a skill roll",
        "decline": "keep your place",
    }
    return Prompt(f"Try to rise to {title}?", notes)
