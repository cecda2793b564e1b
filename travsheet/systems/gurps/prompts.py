"""What a person at the terminal needs for each choice, and the odds that can be counted."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from travsheet.engine.character import Character
from travsheet.engine.dice import odds
from travsheet.engine.life import Life
from travsheet.engine.wording import count, dotted, percent
from travsheet.game.system import Prompt
from travsheet.systems.gurps.cells import TABLE_NAMES, split_brackets
from travsheet.systems.gurps.faults import OTHER_SKILL, THE_REST
from travsheet.systems.gurps.figures import in_points
from travsheet.systems.gurps.model import BEST_ROLL, STATS
from travsheet.systems.gurps.player import row_odds
from travsheet.systems.gurps.spending import offers
from travsheet.systems.gurps.tables import Background, Book, Gurps, Service, book_of

Asker = Callable[[Book, Life, Sequence[str], str], Prompt]


def prompt(game: Gurps, life: Life, question: str, options: Sequence[str], about: str) -> Prompt:
    return _ASKERS[question](book_of(game), life, options, about)


def exact_odds(game: Gurps, career: str) -> dict[str, Fraction]:
    """Those of one term. Getting in depends on the recruit, and is left to simulation."""
    book = book_of(game)
    return _term_odds(book, book.services[career])


def _term_odds(book: Book, service: Service) -> dict[str, Fraction]:
    career = service.career
    return {
        "Bonus": odds(career.success, 0, 3),
        "Setback": 1 - odds(career.success - book.rules.safe_miss, 0, 3),
        "Re-enlist": odds(min(career.reenlist, BEST_ROLL), 0, 3),
    }


def _service(book: Book, life: Life) -> Service:
    return book.services[life.character.career or ""]


def _career(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    notes = {}
    for key in options:
        service, scores = book.services[key], life.character.characteristics
        career = service.career
        target = career.enlistment.throw
        if scores:
            dm = sum(modifier["by"] for modifier in service.enlistment_dms(scores))
            entry = f"get in {percent(odds(target, dm, 3))}"
        else:
            helps = [f"{d.dm:+} for {d.stat.upper()} {d.min}+" for d in career.enlistment.dms]
            entry = ", ".join([f"get in {percent(odds(target, 0, 3))}", *helps])
        notes[key] = dotted(
            entry,
            f"succeed {percent(odds(career.success, 0, 3))}",
            f"re-enlist {percent(odds(career.reenlist, 0, 3))}",
        )
    labels = {key: book.services[key].name for key in options}
    return Prompt("Which service do you try for?", notes, labels)


def _backgrounds(question: str, backgrounds: dict[str, Background]) -> Prompt:
    notes = {
        key: ", ".join(dict.fromkeys(split_brackets(skill)[0] for skill in background.skills))
        for key, background in backgrounds.items()
    }
    return Prompt(
        question, notes, {key: background.name for key, background in backgrounds.items()}
    )


def _upbringing(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    return _backgrounds("Where did you grow up?", _service(book, life).upbringings)


def _later_career(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    years = count(book.later_years(book.prices.total(life.character)), "year")
    question = f"What do you do for the {years} after the service?"
    return _backgrounds(question, _service(book, life).later_careers)


def _skill_note(book: Book, character: Character, skill: str) -> str:
    parsed = book.prices.skill(skill)
    kind = book.prices.kind(character, skill)
    standing = "new"
    if skill in character.skills:
        standing = f"{in_points(character.skills[skill])} spent"
        if kind:
            level = book.prices.level(character, skill, book.prices.bonuses(character))
            more = in_points(book.prices.to_next(character, skill))
            standing = f"level {level}, {more} more for the next"
    return dotted(str(kind or ""), standing, parsed.entry.about if parsed else "")


def _skills(question: str) -> Asker:
    def ask(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
        notes = {skill: _skill_note(book, life.character, skill) for skill in options}
        return Prompt(question.format(about), notes)

    return ask


def _attribute(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    scores = life.character.characteristics
    notes = {
        stat: f"{scores[stat]} → {scores[stat] + 1}, {book.prices.to_raise(scores[stat])} points"
        for stat in options
    }
    return Prompt("Which attribute rises?", notes, {stat: STATS[stat] for stat in options})


def _purchase(
    book: Book, life: Life, options: Sequence[str], background: Background, goal: int
) -> Prompt:
    character = life.character
    left = goal - book.prices.total(character)
    raised = _attribute(book, life, [option for option in options if option in STATS], "")
    notes = {skill: _skill_note(book, character, skill) for skill in options}
    notes |= {
        name: dotted(count(price, "point"), book.traits[name].entry.about)
        for name, price in offers(book, character, background).items()
        if name not in STATS
    }
    notes |= {**raised.notes, OTHER_SKILL: "choose among them all"}
    notes[THE_REST] = "have these points spent for you, and play on"
    labels = {**raised.labels, OTHER_SKILL: "Another skill", THE_REST: "The rest"}
    return Prompt(f"{background.name}: {in_points(left)} to spend. What next?", notes, labels)


def _youth(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    background = _service(book, life).upbringings[about]
    return _purchase(book, life, options, background, book.base_points)


def _top_up(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    background = _service(book, life).later_careers[about]
    return _purchase(book, life, options, background, book.campaign_points)


def _bonus_dm(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    rows: dict[str, frozenset[int]] = {}
    for row, cell in _service(book, life).bonus.items():
        name = split_brackets(cell.text)[0] if cell.kind == "roll" else cell.text
        rows[name] = rows.get(name, frozenset()) | {row}

    def note(dm: int) -> str:
        chances = sorted(((row_odds(r, dm), name) for name, r in rows.items()), reverse=True)
        likely = ", ".join(f"{name} {percent(chance)}" for chance, name in chances if chance)
        costly = percent(row_odds(frozenset(book.rules.costly_rows), dm))
        return f"{likely}. With a disadvantage: {costly}"

    notes = {"take": note(int(about)), "decline": note(0)}
    labels = {"take": f"Add {about}", "decline": "Roll plain"}
    return Prompt(f"A bonus roll. Do you declare your DM of +{about}?", notes, labels)


def _table(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    tables = _service(book, life).tables
    notes = {key: ", ".join(cell.text for cell in tables[key]) for key in options}
    return Prompt("Which skill table?", notes, {key: TABLE_NAMES[key] for key in options})


def _traits(question: str) -> Asker:
    def ask(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
        traits = [book.traits[name] for name in options]
        notes = {t.name: dotted(f"{in_points(t.costs[0])} points", t.entry.about) for t in traits}
        return Prompt(question.format(about), notes)

    return ask


def _reenlist(book: Book, life: Life, options: Sequence[str], about: str) -> Prompt:
    term = _term_odds(book, _service(book, life))
    chances = f"bonus rolls {percent(term['Bonus'])}, a setback {percent(term['Setback'])}"
    stay = f"{count(book.skill_rolls, 'skill roll')}; {chances}"
    level = book.campaign_points
    points = book.prices.total(life.character)
    leave = (
        f"a later career makes up any shortfall from {level}" if points < level else "begin play"
    )
    so_far = in_points(points)
    question = f"You have {so_far} points, with this term’s skills to come. Another term?"
    return Prompt(question, {"stay": stay, "leave": leave}, {"stay": "Stay", "leave": "Leave"})


_ASKERS: dict[str, Asker] = {
    "career": _career,
    "upbringing": _upbringing,
    "youth": _youth,
    "any_skill": _skills("Which skill?"),
    "bonus_dm": _bonus_dm,
    "table": _table,
    "trait": _traits("{}: which one?"),
    "upgrade": _traits("{} again: what does it become?"),
    "reenlist": _reenlist,
    "skill": _skills("{}: where does the point go?"),
    "attribute": _attribute,
    "hobby": _skills("Your hobby: where does the point go?"),
    "later_career": _later_career,
    "top_up": _top_up,
}
