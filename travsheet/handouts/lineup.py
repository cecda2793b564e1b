"""One group on an encounter page: its reaction, surprise, armour and morale, and each member."""

from collections import Counter
from collections.abc import Iterator, Sequence

from travsheet.blocks import Boxes, Fact, Figures, Lineup, LineupEntry, Rich, Span, Tally
from travsheet.careers.sheet import CANNOT, skill_line
from travsheet.casting.encounters.rules import NO_ARMOUR, EncounterRules, encounter_rules
from travsheet.casting.encounters.stories import family_name
from travsheet.engine.character import Character
from travsheet.engine.dice import SeededDice, stream
from travsheet.engine.wording import PRONOUNS, count, in_words, sentence, signed, unbroken
from travsheet.game.profile import Profile, Skill, Weapon
from travsheet.game.setup import game_of
from travsheet.game.side_throws import Morale, Side
from travsheet.game.system import Game, PartyMember
from travsheet.game.typed_wishes import skill_wish
from travsheet.handouts.sheets import paragraphs

_NOTABLE = 4
_MOST_WEAPONS = 2
_MOST_SHOTS = 30  # that are given a box each
_BEST_THROW, _MOST_DMS = 12, 3
_OUT_OF_REACH = (Span("·", "muted"),)
_USUAL_RANGES = (1, 2)


def lineup(members: Sequence[Character], party: Sequence[PartyMember]) -> Lineup:
    game = game_of(members[0])
    rules = encounter_rules(game)
    profiles = [game_of(member).in_a_fight(member) for member in members]
    leader = _leader(game, rules, members)
    own = leader.encounter
    side = Side(game, members, [leader], own.get("military", False), own.get("vehicle", False))
    facts = [_reaction(rules, leader), _surprise(rules, side), _armour(profiles)]
    if len(members) > 1:
        facts.append(_morale(rules.morale, side, profiles))
    worn = Counter(_worn(member.profile) for member in party)
    armours = [name for name, _ in worn.most_common()] or rules.usual_armour
    roles = Counter(member.role for member in members)
    entries = []
    for number, (member, profile) in enumerate(zip(members, profiles, strict=True), 1):
        weapons = [weapon for weapon in profile.weapons if weapon.carried]
        weapons = weapons or list(filter(None, [profile.weapon_in_hand]))
        gear = [_figures(weapon, armours) for weapon in weapons[:_MOST_WEAPONS]]
        entry = LineupEntry(
            str(number),
            member is leader and len(members) > 1,
            _lines(member, profile, titled=member is leader or roles[member.role] == 1),
            tuple(Tally(s.key, Boxes(s.boxes, s.wounds)) for s in profile.stats if s.boxes),
            _facts(profile),
            tuple(gear),
            tuple(_notes(member, profile, weapons[_MOST_WEAPONS:])),
        )
        entries.append(entry)
    headings = profiles[0].weapon_headings
    return Lineup(
        own.get("title") or ("Strangers" if len(members) > 1 else leader.name),
        own.get("note", ""),
        tuple(facts),
        tuple(entries),
        ("Wounds", "Weapon"),
        headings,
        rules.hint,
        _USUAL_RANGES if len(headings) > max(_USUAL_RANGES) + 1 else (),
    )


def _leader(game: Game, rules: EncounterRules, members: Sequence[Character]) -> Character:
    """Among strangers, whoever is best fitted to lead."""
    wishes = [skill_wish(game, word) for word in rules.leaders.leads_by]

    def claim(member: Character) -> tuple[bool, bool, int, int]:
        skilled = any(game.has_skill(member, wish) for wish in wishes)
        return bool(member.encounter.get("leader")), skilled, member.rank, member.terms

    return max(members, key=claim)


def _reaction(rules: EncounterRules, leader: Character) -> Fact:
    """One that was never thrown is thrown from the leader's name, so that it stays the same."""
    dice = SeededDice(stream(leader.seed or "", "reaction", leader.name))
    total = leader.encounter.get("reaction") or sum(dice.roll(rules.reaction.dice))
    name, *result = rules.reaction.read(total)
    return Fact("Reaction", name, "; ".join([f"threw {total}", *result]))


def _surprise(rules: EncounterRules, side: Side) -> Fact:
    surprise = rules.surprise
    dms = side.dms(surprise.dms)
    total = sum(dms.values())
    reasons = ", ".join([why if dm > 0 else f"{why} {signed(dm)}" for why, dm in dms.items()])
    throw = f"{surprise.dice} {signed(total)}" if total else surprise.dice
    return Fact("Surprise", throw, "; ".join(filter(None, [reasons, surprise.note])))


def _worn(profile: Profile) -> str:
    worn = profile.inventory.worn
    return worn.name if worn else NO_ARMOUR


def armour_line(profile: Profile) -> str:
    """Such as `Flak Jacket (PD 2, DR 4)`."""
    worn = profile.inventory.worn
    if worn is None:
        return "No armour"
    return f"{worn.name} ({worn.item.summary})" if worn.item and worn.item.summary else worn.name


def _armour(profiles: Sequence[Profile]) -> Fact:
    """The commonest, and who differs."""
    wearers: dict[str, list[int]] = {}
    for at, profile in enumerate(profiles):
        wearers.setdefault(_worn(profile), []).append(at)
    most, *others = sorted(wearers.values(), key=len, reverse=True)
    worn = profiles[most[0]].inventory.worn
    notes = [worn.item.summary if worn and worn.item else ""]
    for numbers in others:
        who = ", ".join([f"#{at + 1}" for at in numbers])
        notes.append(f"{who}: {armour_line(profiles[numbers[0]])}")
    if not (others or notes[0]) and len(most) > 1:
        notes.append("both" if len(most) == 2 else f"all {in_words(len(most))}")
    return Fact("Armour", _worn(profiles[most[0]]), "; ".join(filter(None, notes)))


def _morale(morale: Morale, side: Side, profiles: Sequence[Profile]) -> Fact:
    """The throw as it starts, with the leader down, and with most of them down."""
    [leader] = side.leaders
    figures = [int(dict(profile.facts).get(morale.under, 0)) for profile in profiles]
    at = next(at for at, member in enumerate(side.members) if member is leader)
    rest = side._replace(members=[m for m in side.members if m is not leader], leaders=())

    def throw(figure: int, dm: int) -> str:
        return unbroken(f"{figure + dm} or less") if morale.under else f"{morale.throw - dm}+"

    own = figures.pop(at)
    led = throw(own, sum(side.dms(morale.dms).values()))
    alone = throw(min(max(figures), own), sum(rest.dms(morale.dms).values()) + morale.leader_down)
    size = len(side.members)
    start, most = morale.starts_at(size), size // 2 + 1
    notes = [f"{alone} if {family_name(leader.name)} falls"]
    if morale.over_half and most < size:
        change = f"{abs(morale.over_half)} {'harder' if morale.over_half < 0 else 'easier'}"
        notes.append(f"{change} at {most} down")
    return Fact(
        "Morale", f"{led}, once {start} {'is' if start == 1 else 'are'} down", "; ".join(notes)
    )


def notable_skills(profile: Profile) -> list[Skill]:
    """The best, less those of the weapons in hand."""
    counted = {weapon.skill for weapon in profile.weapons if weapon.carried}
    return [s for s in profile.skills if s.level and s.name not in counted][:_NOTABLE]


def _lines(member: Character, profile: Profile, *, titled: bool) -> tuple[Rich, ...]:
    name = f"{member.role} {member.name}".strip() if titled else member.name
    pronouns = PRONOUNS.get(member.gender or "", "")
    return (
        (Span(name, "bold"), Span("" if profile.code_unit else f"  {profile.code}", "code")),
        (Span(skill_line(notable_skills(profile)), "fine"),),
        (Span(f"{sentence(member.manner)} {pronouns}".strip(), "note"),),
    )


def _facts(profile: Profile) -> tuple[Rich, ...]:
    """With the scores, if the code beside the name does not give them."""
    scores = [(s.key.upper(), str(s.value)) for s in profile.stats if profile.code_unit]
    return tuple(
        tuple(
            span
            for label, value in pairs
            for span in (Span(f"{label}\xa0", "caption"), Span(f"{unbroken(value)}  ", "fine"))
        )
        for pairs in (scores, profile.facts)
    )


def _figures(weapon: Weapon, armours: Sequence[str]) -> Figures:
    return Figures(
        (Span(weapon.name, "strong"), Span(f" {unbroken(weapon.damage)}")),
        (Tally("", Boxes(weapon.shots)),) if 0 < weapon.shots <= _MOST_SHOTS else (),
        (Span(_weapon_note(weapon), "caption"),),
        tuple(_rows(weapon, armours)),
    )


def _rows(weapon: Weapon, armours: Sequence[str]) -> Iterator[tuple[str, tuple[Rich, ...]]]:
    """By armour where it counts, with those that come to the same on one row."""
    if not weapon.throws:
        yield "", tuple([_OUT_OF_REACH if text == CANNOT else text for text in weapon.figures])
    elif "" not in weapon.throws:
        for label, rolls in weapon.throws.items():
            yield label, tuple([_OUT_OF_REACH if roll is None else str(roll) for roll in rolls])
    else:
        alike: dict[tuple[int | None, ...], list[str]] = {}
        for armour in armours or [NO_ARMOUR]:
            # Armour that the rules do not know counts as none.
            alike.setdefault(weapon.throws.get(armour) or weapon.throws[""], []).append(armour)
        for throws, names in alike.items():
            yield ", ".join(names), tuple(map(_need, throws))


def _weapon_note(weapon: Weapon) -> str:
    shots = f"{weapon.shots} shots" if weapon.shots > _MOST_SHOTS else ""
    reloads = unbroken(count(weapon.spares, "reload")) if weapon.shots and weapon.spares else ""
    return "; ".join(filter(None, [shots, weapon.note, reloads]))


def _need(need: int | None) -> Rich:
    """A throw past the dice's reach is still given, since a DM may bring it within."""
    if need is None or need > _BEST_THROW + _MOST_DMS:
        return _OUT_OF_REACH
    if need > _BEST_THROW:
        return (Span(str(need), "aside"),)
    return str(need).replace("-", "−")


def _notes(member: Character, profile: Profile, more: Sequence[Weapon]) -> Iterator[Rich]:
    spans: list[Span] = []
    others = ("Also carries", tuple(weapon.name for weapon in more))
    for label, entries in (*profile.lists, others):
        if entries:
            spans += [
                Span(label and f"{label} ", "fine"),
                Span(f"{', '.join(entries)}   ", "aside"),
            ]
    if spans:
        yield tuple(spans)
    yield from ((Span(text, "italic"),) for text in paragraphs(member.notes))
