"""The sections of a sheet that most systems word alike."""

from collections.abc import Iterable

from travsheet.blocks import (
    Column,
    Group,
    Pair,
    Pairs,
    Prose,
    Rich,
    Score,
    Scores,
    Span,
    Table,
)
from travsheet.engine.character import Character
from travsheet.engine.wording import sentence, unbroken
from travsheet.equipment.sheet import kept_pairs, wound_key
from travsheet.game.profile import Profile, Skill, Weapon

CANNOT = "—"

_SKILL_COLUMNS = (
    Column(width=9, grow=0.25, voice="lead"),
    Column(width=2, align="centre", voice="accent"),
    Column(width=10, grow=1, voice="aside"),
)


def score_row(profile: Profile) -> Scores:
    scores = [
        Score(
            s.label.removesuffix(" Standing"),
            str(s.value),
            s.note,
            s.boxes,
            s.key,
            s.wounds,
            wound_key(s.key),
        )
        for s in profile.stats
    ]
    return Scores(tuple(scores))


def skill_table(profile: Profile, hint: str = "add the level to your throw") -> Table:
    rows = tuple([(skill.name, str(skill.level), skill.about) for skill in profile.skills])
    return Table("Skills", _SKILL_COLUMNS, (Group(rows),), hint, spare_rows=2)


def goods(profile: Profile, title: str = "Money and goods", cash: str = "Cash") -> Pairs:
    money = [(cash, profile.money), ("Pension", profile.pension)]
    pairs = [Pair(label, (Span(amount, "bold"),)) for label, amount in money if amount]
    kept = kept_pairs(profile.inventory)
    return Pairs(title, (*pairs, *kept), size="small", fixed_labels=1, spare_rows=1)


def skill_line(skills: Iterable[Skill]) -> str:
    """Skills in a row, which breaks only between them."""
    return ", ".join([unbroken(skill.text) for skill in skills])


def unrated_skills(character: Character, profile: Profile) -> list[str]:
    """Those typed into a file that the system can work out no level for."""
    if len(character.skills) <= len(profile.skills):
        return []
    rated = {skill.name for skill in profile.skills}
    return [name for name in character.skills if name not in rated]


def weapon_figures(weapon: Weapon) -> list[Rich]:
    return [(Span(CANNOT, "muted"),) if text == CANNOT else text for text in weapon.figures]


def wanting(want: str) -> str:
    """A want as a sentence, whether or not the user began it with the verb."""
    return sentence(want if not want or want.lower().startswith("want") else f"Wants {want}")


def manner_and_want(character: Character) -> str:
    return f"{sentence(character.manner)} {wanting(character.want)}".strip()


def biography(character: Character, story: str, title: str = "Who you are") -> Prose:
    """Their own biography or else our story, with the manner and want to play them by."""
    paragraphs: list[Rich] = [*filter(str.strip, (character.biography or story).split("\n"))]
    if colour := manner_and_want(character):
        paragraphs.append((Span(colour, "italic"),))
    return Prose(title, tuple(paragraphs), spare_rows=0 if paragraphs else 3)
