"""What wishes mean in GURPS, and which of them no life can meet."""

from collections.abc import Iterator

from travsheet.engine.character import Character
from travsheet.engine.wishes import Range, SkillWish, Wishes
from travsheet.engine.wording import count, listed
from travsheet.files.errors import UserError
from travsheet.game.system import Vocabulary
from travsheet.systems.gurps.model import AVERAGE
from travsheet.systems.gurps.tables import Book, Gurps, Service, book_of

ANY_WEAPON = "any weapon"
SMALL_LEVEL = 6  # up to here, a level in a wish is read as a Traveller player would mean it
_FORCED_TERMS = 2  # past the limit, each takes an 18: one life in 46,656 has two
_WORST_LUCK = 20  # points that rolled disadvantages may take, beyond what the bonuses give
_TABLES_OPEN = 3
_BEST_TERM = 100  # points: far more than any one term has been seen to give


def vocabulary(game: Gurps) -> Vocabulary:
    book = book_of(game)
    rules, catalogue = book.rules, book.catalogue
    skills: dict[str, str] = {}
    groups: dict[str, frozenset[str]] = {}
    for full_name in book.skills:
        name, speciality = catalogue.skill(full_name) or (full_name, "")
        entry = rules.skills[name]
        skills[full_name] = entry.about
        # The bare name is among them, for a speciality of the user's own.
        every = frozenset([name, *catalogue.specialities(name)])
        groups |= dict.fromkeys([name, *entry.aliases] if speciality else entry.aliases, every)
    armed = {ANY_WEAPON: [weapon.skill for weapon in rules.weapons.values()]}
    for word, members in (rules.skill_groups | rules.wish_words | armed).items():
        names = {catalogue.spelling(member) for member in members}
        meant = frozenset(n for name in names for n in groups.get(name, [name]))
        if not meant.isdisjoint(skills):
            groups[word] = meant
    careers = {key: service.name for key, service in book.services.items()}
    return Vocabulary(careers, skills, groups, rules.armour)


def wanted(wish: SkillWish) -> tuple[float, int | None]:
    """The least points and the least level that meet a wish."""
    if not wish.level:
        return 0, None
    return (wish.level, AVERAGE + wish.level) if wish.level <= SMALL_LEVEL else (0, wish.level)


def meets(book: Book, character: Character, wish: SkillWish, slack: int = 0) -> bool:
    """`slack` is how many levels short will do."""
    least_points, least_level = wanted(wish)
    for skill, points in character.skills.items():
        if skill not in wish.skills:
            parsed = book.prices.skill(skill)
            if not (parsed and (parsed.name in wish.skills or parsed.full_name in wish.skills)):
                continue
        if least_level is None:
            return True
        level = book.prices.level(character, skill, book.prices.bonuses(character))
        if points + slack >= least_points and level is not None and level + slack >= least_level:
            return True
    return False


def has_skill(game: Gurps, character: Character, wish: SkillWish) -> bool:
    return meets(book_of(game), character, wish)


def points(game: Gurps, character: Character) -> float:
    return book_of(game).prices.total(character)


def party_wishes(game: Gurps) -> Wishes:
    book = book_of(game)
    if book.campaign_points <= book.base_points:  # no level that a career could aim for
        return Wishes(terms=Range(min(2, book.max_terms), 5), skill_levels=3)
    level, spread = book.campaign_points, book.rules.party_spread
    return Wishes(points=Range(max(level - spread, 0), level + spread), skill_levels=3)


def refuse(game: Gurps, wishes: Wishes) -> None:
    book = book_of(game)
    services = [s for key, s in book.services.items() if wishes.career in (None, key)]
    reasons = [
        *_length_reasons(book, wishes),
        *_rank_reasons(book, wishes, services),
        *_minimum_reasons(book, wishes),
        *_skill_reasons(book, wishes, services),
    ]
    if reasons:
        raise UserError(*reasons)


def _length_reasons(book: Book, wishes: Wishes) -> Iterator[str]:
    """Terms, age and points, which all follow from how long the service lasts."""
    possible = range(1, book.max_terms + _FORCED_TERMS + 1)
    terms = [t for t in possible if not wishes.terms or wishes.terms.holds(t)]
    asked = f" with --terms {wishes.terms}" if wishes.terms else ""
    if not terms:
        limit = f"the option max-terms stops them at {book.max_terms}, unless an 18 forces more"
        yield f"--terms {wishes.terms}: everyone serves at least one term, and {limit}"
        return
    if age := wishes.age:
        spans = [(t, _ages(book, t)) for t in terms]
        terms = [t for t, span in spans if span.low <= age.high and age.low <= span.high]
        if not terms:
            ages = listed([f"{span} after {count(t, 'term')}" for t, span in spans])
            yield f"--age {age} is out of reach{asked}: ages run {ages}"
            return
        asked += f" {'and' if asked else 'with'} --age {age}"
    if not (span := wishes.points):
        return
    if span.high < book.campaign_points:
        level = f"everyone is brought up to the campaign level of {book.campaign_points}"
        yield f"--points {span}: {level}; lower it with --option campaign-points={span.low}"
    elif span.high < (least := _least_points(book, terms[0])):
        yield f"--points {span} is out of reach{asked}: the service alone gives {least} or more"
    elif span.low > max(book.campaign_points, _most_points(book, terms[-1])):
        yield f"--points {span} is out of reach{asked}; raise the option campaign-points"


def _least_points(book: Book, terms: int) -> int:
    return book.base_points + _TABLES_OPEN * (book.skill_rolls * terms + 1) - _WORST_LUCK


def _most_points(book: Book, terms: int) -> int:
    generous = max(book.skill_rolls / 4, 1) * book.trait_levels * max(2 / book.bonus_step, 1)
    return book.base_points + int(_BEST_TERM * generous * (terms + 1) / 2)


def _ages(book: Book, terms: int) -> Range:
    age = book.age_after(terms)
    return Range(age, age + book.later_years(_least_points(book, terms)))


def _rank_reasons(book: Book, wishes: Wishes, services: list[Service]) -> Iterator[str]:
    if wishes.rank > book.top_rank:
        yield f"--rank {wishes.rank}: Courtesy Rank stops at {book.top_rank}"
    elif wishes.rank and not any(service.rank_rows for service in services):
        yield f"--rank {wishes.rank}: there is no rank {listed([s.place for s in services], 'or')}"


def _minimum_reasons(book: Book, wishes: Wishes) -> Iterator[str]:
    for stat, least in wishes.minimums.items():
        start = wishes.base.characteristics[stat] if wishes.base else AVERAGE
        if least > max(book.max_attribute, start):
            cap = f"no attribute is raised above {book.max_attribute} (the option max-attribute)"
            yield f"--min {stat}={least}: {cap}"


def _skill_reasons(book: Book, wishes: Wishes, services: list[Service]) -> Iterator[str]:
    """Any skill can be bought, so one is out of reach only where no points are free to spend."""
    base = wishes.base
    free = book.hobby or book.campaign_points > _least_points(book, 1)
    for wish in wishes.skills:
        taught = any(wish.skills & service.teaches for service in services)
        if (wish.level or 0) > 2 * max(book.max_attribute, AVERAGE):
            yield f"--skill {wish}: a level is the number to roll against, such as 12 or 15"
        elif base and not (free or taught or meets(book, base, wish._replace(level=None))):
            where = f"no table {services[0].place}" if wishes.career else "no table"
            yield f"--skill {wish}: the recruit lacks it, {where} gives it, and no top-up will"
