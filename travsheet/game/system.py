"""What a rule system is: its facts, and the plain functions that the rest of travsheet calls."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from travsheet.blocks import Block
from travsheet.engine.character import Character, Event
from travsheet.engine.life import Chooser, Life
from travsheet.engine.rules import Rules
from travsheet.engine.wishes import Range, SkillWish, Wishes, has_level
from travsheet.files.models import Fault
from travsheet.game.notices import TRAVELLER_FULL, TRAVELLER_SHORT
from travsheet.game.profile import Profile

R = TypeVar("R", bound=Rules, default=Any)

Options = Mapping[str, int]
"""Every option of a system, by name. One that is only on or off is a bool."""
Sections = dict[str, Block]
"""Blocks by the section names that layouts arrange."""

ANY_WEAPON = "any weapon"  # the group of skills that a party's members lean towards having one of
_LEAST_PLAYABLE_SCORE = 3


class Option(NamedTuple):
    name: str
    summary: str
    default: int = False
    values: Collection[int] = ()  # empty for an option that is only on or off
    always_shown: bool = False  # in the footer, even at its default


class Vocabulary(NamedTuple):
    """The words that a user may type, under the rules in force."""

    careers: Mapping[str, str]  # key: name as printed
    skills: Mapping[str, str]  # name: what it is good for
    groups: Mapping[str, frozenset[str]]  # a word that means any one of these skills
    armour: Sequence[str] = ()
    open_careers: Sequence[str] = ()  # those chosen among with no --career; all, if empty


class EventText(NamedTuple):
    """An event in words, for the history page and the terminal."""

    throw: str  # "Survival"
    outcome: str  # "Promoted to Captain"
    notable: bool = False  # it changed the character


class Prompt(NamedTuple):
    """What a person needs in order to make a choice."""

    question: str
    notes: Mapping[str, str]  # by option: the exact odds, or the table's entries
    labels: Mapping[str, str] = {}  # by option, where its key would not read well


class HistoryPage(NamedTuple):
    """A history page, less its banner."""

    sections: Sections  # timeline, origins, throws
    code: str  # "B877A7 → B967C7"
    code_label: str  # "UPP at 18 and at 34"
    heading: str = "Career history"


class PartyMember(NamedTuple):
    """A party member, as the referee's pages know them."""

    short_name: str
    character: Character
    profile: Profile


def _level_met(game: "Game", character: Character, wish: SkillWish) -> bool:
    return has_level(character, wish)


def _seasoned(game: "Game") -> Wishes:
    scores = game.info.stats.keys() - game.info.optional_stats.keys() - {"edu", "soc"}
    least = dict.fromkeys(sorted(scores), _LEAST_PLAYABLE_SCORE)
    return Wishes(terms=Range(2, 5), skill_levels=3, minimums=least)


@dataclass(frozen=True)
class Info:
    """What a system is."""

    name: str
    summary: str
    game_title: str  # finishes "A ... party packet"
    stats: Mapping[str, str]  # key: full name, in the order of the sheet
    optional_stats: Mapping[str, int] = field(default_factory=dict)  # a file may leave these out
    options: tuple[Option, ...] = ()
    notice: str = TRAVELLER_SHORT  # for the footer
    full_notices: tuple[str, ...] = (TRAVELLER_FULL,)
    layout: str = "classic"


@dataclass(frozen=True)
class RuleFiles(Generic[R]):
    names: Callable[[Options], Sequence[str]]  # in rules/, each laid over the one before
    model: type[R]
    vocabulary: Callable[["Game[R]"], Vocabulary]
    # A career's names and its place in the draft do not pass to one that `extends` it.
    not_inherited: tuple[str, ...] = ("name", "member", "service", "place", "draft")


@dataclass(frozen=True, kw_only=True)
class Play(Generic[R]):
    """How its choices are made, and what wishes mean in it."""

    player: Callable[["Game[R]", Wishes, Random], Chooser]  # a new one for each life
    refuse: Callable[["Game[R]", Wishes], None]
    prompt: Callable[["Game[R]", Life, str, Sequence[str], str], Prompt]
    exact_odds: Callable[["Game[R]", str], Mapping[str, Fraction]]  # of a career, by heading
    lives: int = 10_000  # how many to try for one character: some ten seconds' worth
    has_skill: Callable[["Game[R]", Character, SkillWish], bool] = _level_met
    party_wishes: Callable[["Game[R]"], Wishes] = _seasoned
    points: Callable[["Game[R]", Character], float] | None = None  # if None, --points is refused
    check_base: Callable[["Game[R]", Character], Iterable[Fault]] | None = None  # as for --base


@dataclass(frozen=True, kw_only=True)
class Pages(Generic[R]):
    """These take edited and typed characters too, so they trust no key to be there."""

    check: Callable[["Game[R]", Character], Iterable[Fault]]  # what makes a file unprintable
    profile: Callable[["Game[R]", Character], Profile]
    tell: Callable[["Game[R]", Character, Event], EventText]
    sheet: Callable[["Game[R]", Character, Profile], Sections]
    history: Callable[["Game[R]", Character, Profile], HistoryPage]
    referee: Callable[["Game[R]", Sequence[PartyMember]], Block | None]  # the system's own table


@dataclass(frozen=True)
class System(Generic[R]):
    info: Info
    rules: RuleFiles[R]
    live: Callable[[Life, "Game[R]"], None]
    play: Play[R]
    pages: Pages[R]

    @property
    def name(self) -> str:
        return self.info.name


@dataclass(frozen=True, eq=False)  # hashed by identity, so that functions of it can be cached
class Game(Generic[R]):
    """A system with its options and house rules settled."""

    system: System[R]
    rules: R
    options: Options
    house_rules: tuple[dict[str, Any], ...] = ()

    @property
    def tables(self) -> Any:
        return self

    @property
    def info(self) -> Info:
        return self.system.info

    @cached_property
    def words(self) -> Vocabulary:
        return self.system.rules.vocabulary(self.tables)

    @cached_property
    def stored_options(self) -> dict[str, Any]:
        """The options as a character file holds them."""
        return {
            option.name: self.options[option.name]
            for option in self.info.options
            if option.always_shown or self.options[option.name] != option.default
        }

    def live(self, life: Life) -> None:
        self.system.live(life, self.tables)

    def player(self, wishes: Wishes, chance: Random) -> Chooser:
        return self.system.play.player(self.tables, wishes, chance)

    def prompt(self, life: Life, question: str, options: Sequence[str], about: str) -> Prompt:
        return self.system.play.prompt(self.tables, life, question, options, about)

    def exact_odds(self, career: str) -> Mapping[str, Fraction]:
        return self.system.play.exact_odds(self.tables, career)

    def party_wishes(self) -> Wishes:
        return self.system.play.party_wishes(self.tables)

    def has_skill(self, character: Character, wish: SkillWish) -> bool:
        return self.system.play.has_skill(self.tables, character, wish)

    @property
    def counts_points(self) -> bool:
        return self.system.play.points is not None

    def points(self, character: Character) -> float:
        """0 in a system that counts none."""
        points = self.system.play.points
        return points(self.tables, character) if points else 0

    def missed(self, character: Character, wishes: Wishes) -> list[str]:
        return wishes.missed(character, self.has_skill, self.points)

    def profile(self, character: Character) -> Profile:
        return self.system.pages.profile(self.tables, character)

    def tell(self, character: Character, event: Event) -> EventText:
        return self.system.pages.tell(self.tables, character, event)

    def sheet(self, character: Character, profile: Profile) -> Sections:
        return self.system.pages.sheet(self.tables, character, profile)

    def history(self, character: Character, profile: Profile) -> HistoryPage:
        return self.system.pages.history(self.tables, character, profile)

    def referee(self, party: Sequence[PartyMember]) -> Block | None:
        return self.system.pages.referee(self.tables, party)
