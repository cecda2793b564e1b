"""The shape of the adventurer rule files."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from travsheet.careers.model import Dm, Positive, SixCells, Small
from travsheet.careers.scores import PHYSICAL, SIX
from travsheet.equipment.rules import EquipmentRules, ItemRule, WeaponRule
from travsheet.files.models import Line, Listed, Many, Model, Number, one_of

ONE_DIE = 0  # stands for `1D` among an injury's losses
MOST_ROWS = 216  # three dice, read as digits

Target = Annotated[Number, Field(ge=2, le=12)]
Years = Annotated[Number, Field(ge=1, le=100)]
Score = Annotated[Line, one_of("characteristic", SIX)]
Needs = dict[Score, Small]
Rows = Annotated[Many[Line], Field(min_length=1, max_length=MOST_ROWS)]
_SEVEN = Field(min_length=7, max_length=7)
_THREE_AT_MOST = Field(max_length=3)


def _die_or_number(value: Any) -> Any:
    if str(value) == str(ONE_DIE):
        raise ValueError("a loss is 1D or a number from 1 up")
    return ONE_DIE if str(value).lower() in ("1d", "1d6", "d6") else value


_Losses = Annotated[Listed[Annotated[Small, BeforeValidator(_die_or_number)]], _THREE_AT_MOST]


class SkillTables(Model):
    personal_development: SixCells
    service: SixCells
    specialist: SixCells
    advanced_education: SixCells


class CareerRule(Model):
    name: Line = ""
    place: Line = ""  # finishes "served together ..."
    joining: Line = ""  # finishes "At 14 you ..."
    spurning: Line = ""  # starts "..., so at 14 you took to the road"
    parting: Line = "They had no more use for you"
    suits: Listed[Score] = []  # what draws the automatic player; never a DM
    entry: Target | None = None
    survival: Target
    commission: Target | None = None
    advancement: Target | None = None
    reenlistment: Target
    ranks: Annotated[Many[Line], Field(max_length=21)] = []
    skills: SkillTables
    coin: Annotated[Listed[Annotated[Number, Field(ge=0, le=10**9)]], _SEVEN]
    benefits: Annotated[Listed[Line], _SEVEN]
    mishaps: Rows
    events: Rows


class Homeland(Model):
    about: Line = ""  # follows the name and a comma
    skills: Annotated[Listed[Line], Field(min_length=1)]


class Gear(ItemRule):
    needs: Needs = {}
    stops: Small = 0  # of each blow's damage, if it is armour


class Arm(WeaponRule):
    skill: Line
    damage: Positive  # dice
    bonus: Dm = 0
    reach: Line = "close"
    needs: Needs = {}

    @cached_property
    def mean_damage(self) -> float:
        return 3.5 * self.damage + self.bonus


class Injury(Model):
    name: Line
    losses: _Losses = []
    otherwise: _Losses = []
    only: Annotated[
        Listed[Annotated[Line, one_of("physical score", PHYSICAL)]], _THREE_AT_MOST
    ] = []


class Decline(Model):
    physical: Annotated[Listed[Positive], _THREE_AT_MOST] = []
    mental: Annotated[Listed[Positive], _THREE_AT_MOST] = []


class Procedure(Model):
    start_age: Years
    term_years: Years
    mishap_years: Years
    prison_years: Years
    max_terms: Positive
    max_score: Annotated[Number, Field(ge=12, le=33)]
    childhood_skills: Small
    always_open: Line
    dm_per_earlier_career: Dm
    skill_rolls: Small
    skill_rolls_rankless: Small
    advanced_education: Small
    aging_from: Years
    aging_dm_per_term: Dm
    extra_muster_rolls: dict[Small, Small]
    money_rolls: Small
    money_dm_skill: Line
    money_dm_terms: Positive
    benefit_dm_rank: Positive
    coins_for_a_second: Annotated[Number, Field(ge=0, le=10**9)]
    usual_target: Target
    unskilled_dm: Dm
    unarmed: Line


class Renown(Model):
    hexes: Annotated[Number, Field(ge=0, le=9999)]
    about: Line


class Circle(Model):
    """What it takes to cast a spell of one level."""

    target: Positive
    cost: Small


_Aging = dict[Annotated[Number, Field(ge=-30, le=30)], Decline]


class AdventurerRules(EquipmentRules):
    procedure: Procedure
    aging: Annotated[_Aging, Field(min_length=1)]
    injuries: Annotated[list[Injury], Field(min_length=6, max_length=6)]
    reputation: Annotated[dict[Positive, Renown], Field(min_length=1)]
    rep_stands_in: Annotated[Listed[Line], Field(min_length=1)]  # the kinds of throw
    score_notes: dict[Score, Listed[Line]] = {}
    hooks: Listed[Line]
    skills: dict[Line, Line]
    groups: dict[Line, Annotated[Listed[Line], Field(min_length=1)]]
    weapons: dict[Line, Arm]
    goods: dict[Line, Gear]
    loads: Annotated[Listed[Positive], Field(min_length=1, max_length=4)]
    casting: dict[Small, Circle]
    spells: dict[Line, dict[Small, dict[Line, Line]]]
    homelands: Annotated[dict[Line, Homeland], Field(min_length=1, max_length=MOST_ROWS)]
    careers: dict[Line, CareerRule]


def meets(scores: Mapping[str, int], needs: Mapping[str, int]) -> bool:
    return all(scores.get(stat, 0) >= least for stat, least in needs.items())
