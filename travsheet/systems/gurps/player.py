"""The automatic player, who steers free choices toward the wishes and never touches a die."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random

from travsheet.engine.dice import odds
from travsheet.engine.life import Life, Missed
from travsheet.engine.wishes import Wishes
from travsheet.systems.gurps.model import BEST_ROLL
from travsheet.systems.gurps.point_spender import PointSpender
from travsheet.systems.gurps.procedure import STAYING
from travsheet.systems.gurps.tables import Background, Book, Gurps, Service, book_of

_POINTS_A_ROLL = 4.7  # three skills, and an attribute about one time in six
_USUAL_CAREER = 50  # the points of service to aim for, in a game with no campaign level
_LIFER_CHANCE = 0.12


class Player(PointSpender):
    def review(self, life: Life) -> None:
        character, wishes = life.character, self.wishes
        if wishes.career and character.career != wishes.career:
            raise Missed(f"--career {wishes.career}")
        if wishes.max_rank is not None and character.rank > wishes.max_rank:
            raise Missed(f"--max-rank {wishes.max_rank}")
        if wishes.rank and not self.service(life).rank_rows:
            raise Missed(f"--rank {wishes.rank}")
        event = character.history[-1]
        if event["kind"] != "reenlistment":
            return
        staying = event.get("choice") in STAYING
        if terms := wishes.terms:
            served = life.term + staying
            if served > terms.high or (served < terms.low and not staying):
                raise Missed(f"--terms {terms}")
        if wishes.age and self.book.age_after(life.term + staying) > wishes.age.high:
            raise Missed(f"--age {wishes.age}")
        if not staying and character.rank < wishes.rank:
            raise Missed(f"--rank {wishes.rank}")

    def career(self, life: Life, options: Sequence[str], about: str) -> str:
        chosen = self.wishes.career or (life.base.career if life.base else None)
        if chosen and chosen in options:
            return chosen
        return self.pick(_likely_careers(self.book, self.wishes))

    def upbringing(self, life: Life, options: Sequence[str], about: str) -> str:
        return self._background_for_wishes(life, options, self.service(life).upbringings)

    def later_career(self, life: Life, options: Sequence[str], about: str) -> str:
        return self._background_for_wishes(life, options, self.service(life).later_careers)

    def bonus_dm(self, life: Life, options: Sequence[str], about: str) -> str:
        rank, wishes = life.character.rank, self.wishes
        if rank < wishes.rank or rank == wishes.max_rank:
            service = self.service(life)
            helps = row_odds(service.rank_rows, int(about)) > row_odds(service.rank_rows, 0)
            return "take" if helps == (rank < wishes.rank) else "decline"
        return "take" if self.random() < 0.55 else "decline"

    def table(self, life: Life, options: Sequence[str], about: str) -> str:
        character, tables = life.character, self.service(life).tables
        wished = {skill for wish in self.unmet(character) for skill in wish.skills}
        scores = character.characteristics
        weak = any(scores[stat] < least for stat, least in self.wishes.minimums.items())
        useful = [
            key
            for key in options
            for cell in tables[key]
            if not wished.isdisjoint(cell.names) or (weak and cell.kind == "attribute")
        ]
        return self.pick(useful or options)

    def trait(self, life: Life, options: Sequence[str], about: str) -> str:
        return self.pick(options)

    upgrade = trait

    def hobby(self, life: Life, options: Sequence[str], about: str) -> str:
        character = life.character
        wished = any(not wish.skills.isdisjoint(options) for wish in self.unmet(character))
        return self.skill(life, options if wished else self.book.hobbies)

    def reenlist(self, life: Life, options: Sequence[str], about: str) -> str:
        return "stay" if self._stays(life) else "leave"

    def _stays(self, life: Life) -> bool:
        book, wishes, character = self.book, self.wishes, life.character
        # This term's skill rolls are still to come.
        rolls = book.skill_rolls + (life.term == 1)
        points = book.prices.total(character) + _POINTS_A_ROLL * rolls
        term_worth = _POINTS_A_ROLL * (book.skill_rolls + 1)
        age = life.age + book.later_years(points)
        terms, ages, budget = wishes.terms, wishes.age, wishes.points

        if terms and not terms.low <= life.term < terms.high:
            return life.term < terms.low
        if ages and book.age_after(life.term + 1) > ages.high:
            return False
        if character.rank < wishes.rank or (ages and not ages.holds(age)):
            return True
        if budget and max(points, book.campaign_points) < budget.low:
            return True
        if budget and points + term_worth > budget.high:
            return False
        if points >= book.campaign_points and self._wants_more(life):
            return True
        level = book.campaign_points or book.base_points + _USUAL_CAREER
        if points < level - term_worth * self.random():
            return self.random() > 0.05
        return self.random() < _LIFER_CHANCE

    def _wants_more(self, life: Life) -> bool:
        """Whether another term might bring a wish that no top-up will."""
        character, teaches = life.character, self.service(life).teaches
        scores = character.characteristics
        return any(scores[stat] < least for stat, least in self.wishes.minimums.items()) or any(
            not wish.skills.isdisjoint(teaches) for wish in self.unmet(character)
        )

    def _background_for_wishes(
        self, life: Life, options: Sequence[str], backgrounds: dict[str, Background]
    ) -> str:
        fitting = [
            key
            for wish in self.unmet(life.character)
            for key in options
            if not wish.skills.isdisjoint(backgrounds[key].skills)
        ]
        return self.pick(fitting if fitting and self.random() < 0.8 else options)


def new_player(game: Gurps, wishes: Wishes, random: Random) -> Player:
    return Player(book_of(game), wishes, random)


@lru_cache(maxsize=1024)
def row_odds(rows: frozenset[int], dm: int) -> Fraction:
    """The chance that a bonus roll reads one of these rows."""
    above = {row: odds(row + 1, dm, 3) if row < BEST_ROLL else 0 for row in rows}
    return sum((odds(row, dm, 3) - above[row] for row in rows), Fraction())


@lru_cache(maxsize=256)
def _likely_careers(book: Book, wishes: Wishes) -> list[str]:
    """Each service's key, as many times as it is likely to be tried for."""
    services = [s for s in book.services.values() if s.rank_rows or not wishes.rank]
    services = services or list(book.services.values())

    def fit(service: Service) -> int:
        return sum(not wish.skills.isdisjoint(service.teaches) for wish in wishes.skills)

    def appeal(service: Service) -> int:
        if not wishes.base:
            return 1
        dm = sum(m["by"] for m in service.enlistment_dms(wishes.base.characteristics))
        return 1 + 2 * max(dm, 0)

    best = max(map(fit, services))
    return [s.key for s in services if fit(s) == best for _ in range(appeal(s))]
