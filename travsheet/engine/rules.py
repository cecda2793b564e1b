"""What every system's rule file has: names, manners, wants, crews and ties."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from travsheet.engine.character import GENDERS
from travsheet.engine.names import NameList
from travsheet.files.models import Fault, Line, Listed, Many, Model, Number, Text
from travsheet.files.words import unknown

Lines = Annotated[Many[Line], Field(min_length=1)]


class Role(Model):
    skills: Listed[Line] = []
    kit: Listed[Line] = []
    careers: Listed[Line] = []  # tried first, where the skills alone would let anyone in
    min: dict[Line, Number] = {}  # scores that are tried for first


class Crew(Model):
    title: Line = ""  # for a packet that is given none
    intro: Text = ""
    ship: Line = ""
    roles: Annotated[dict[Line, Role], Field(min_length=1)]
    spare_roles: dict[Line, Role] = {}  # for members beyond those, in order


class Gendered(Model):
    """The other forms of a rank or title that the tables give in the masculine."""

    female: Line
    neutral: Line


class Rules(Model):
    """Each system's model adds its own tables to these."""

    format: Number = 1
    names: dict[Line, NameList]
    use_names: Listed[Line] = []  # the lists to draw on; all of them if empty
    manners: Lines  # "Counts the exits"
    wants: Lines  # "a quiet posting"; "Wants" stands before each
    ties: Lines  # for two people with nothing in common; "A and B" stands before each
    gendered: dict[Line, Gendered] = {}
    crews: dict[Line, Crew] = {}

    def name_lists(self) -> list[NameList]:
        return [self.names[key] for key in self.use_names or self.names]

    def for_gender(self, title: str, gender: str | None) -> str:
        forms = self.gendered.get(title)
        if forms is None or gender == "male":
            return title
        return forms.female if gender == "female" else forms.neutral

    def name_faults(self) -> Iterator[Fault]:
        strangers = [word for word in self.use_names if word not in self.names]
        for word in strangers:
            yield ("use_names", self.use_names.index(word)), unknown("name list", word, self.names)
        if not strangers and not any(getattr(n, g) for n in self.name_lists() for g in GENDERS):
            yield ("use_names",), "these name lists have no given names"
