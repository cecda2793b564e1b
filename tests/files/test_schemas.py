"""Annotations as checks, and the models that they make."""

import pickle
from typing import Annotated, Required, TypedDict

import pytest
from pydantic_core import ValidationError

from travsheet.files.schemas import AfterValidator, BaseModel, BeforeValidator, Field, validated

Word = Annotated[str, AfterValidator(str.strip), Field(min_length=1)]
Score = Annotated[int, BeforeValidator(lambda typed: str(typed).lstrip("#")), Field(ge=2, le=12)]


class Throw(TypedDict, total=False):
    dice: Required[list[int]]
    result: int | str | None


class Weapon(BaseModel):
    name: Word
    dice: Score = 2


class Kit(BaseModel):
    weapons: Annotated[dict[Word, Weapon], Field(max_length=2)] = {}  # noqa: RUF012
    spare: Weapon | None = None


class Issue(Kit):
    owner: Word = "nobody"


@pytest.mark.parametrize(
    ("annotation", "typed", "value"),
    [
        (Word, " Blade ", "Blade"),
        (Word, 7, "7"),
        (Score, "#12", 12),
        (Score | None, None, None),
        (tuple[float, bool], ["1.5", "no"], (1.5, False)),
        (Throw, {"dice": ["3"], "result": "4"}, {"dice": [3], "result": "4"}),
    ],
)
def test_a_value_takes_its_type(annotation, typed, value):
    assert validated(annotation, typed) == value


@pytest.mark.parametrize(
    ("annotation", "typed", "faults"),
    [
        (Word, "  ", [((), "string_too_short")]),
        (list[Score], ["#13", 2, 1], [((0,), "less_than_equal"), ((2,), "greater_than_equal")]),
        (float, "nan", [((), "finite_number")]),
        (Throw, {"dm": 1}, [(("dice",), "missing"), (("dm",), "extra_forbidden")]),
        (Kit, {"spare": {"name": "a", "x": 1}}, [(("spare", "x"), "extra_forbidden")]),
        (Kit, {"weapons": {key: {"name": key} for key in "abc"}}, [(("weapons",), "too_long")]),
    ],
)
def test_every_fault_is_found_at_its_place(annotation, typed, faults):
    with pytest.raises(ValidationError) as caught:
        validated(annotation, typed)
    assert [(fault["loc"], fault["type"]) for fault in caught.value.errors()] == faults


def test_a_model_knows_what_it_was_given_and_keeps_that_in_a_copy():
    issue = Issue.model_validate({"spare": {"name": "Cudgel", "dice": 2}})
    assert list(Issue.model_fields) == ["weapons", "spare", "owner"]
    assert issue.model_dump(exclude_defaults=True) == {"spare": {"name": "Cudgel"}}
    assert issue.model_dump(exclude_unset=True) == {"spare": {"name": "Cudgel", "dice": 2}}
    changed = pickle.loads(pickle.dumps(issue.model_copy(update={"owner": "Ada"})))
    assert changed == Issue(spare=Weapon(name="Cudgel"), owner="Ada") != issue
    assert (issue.model_fields_set, changed.model_fields_set) == ({"spare"}, {"spare", "owner"})


def test_models_share_no_default_and_cannot_be_changed():
    Kit().weapons["a"] = Kit.model_construct().weapons["b"] = Weapon(name="Foil")
    assert Kit().weapons == Kit.model_construct().weapons == {}
    with pytest.raises(AttributeError):
        Kit().spare = None
