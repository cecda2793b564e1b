"""Models whose annotations say what a file may hold, checked by pydantic-core.

Importing pydantic itself, and building our models with it, would make one sheet a quarter slower.
So the few kinds of annotation that we use are turned into schemas here, under pydantic's names.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache
from inspect import get_annotations
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Required,
    Self,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    is_typeddict,
)

from pydantic_core import SchemaValidator, core_schema

_GIVEN = "__pydantic_fields_set__"  # where pydantic-core notes the keys that a model was given
_SCALARS = {
    Any: core_schema.any_schema(),
    bool: core_schema.bool_schema(),
    int: core_schema.int_schema(),
    float: core_schema.float_schema(allow_inf_nan=False),
    str: core_schema.str_schema(coerce_numbers_to_str=True),
}


class Field:
    """Bounds on a value: `ge`, `gt`, `le`, `lt`, `multiple_of`, `min_length` or `max_length`."""

    def __init__(self, **bounds: float) -> None:
        self._bounds = bounds

    def around(self, schema: Any, kind: str) -> Any:
        if schema["type"] == kind:
            return schema | self._bounds
        return core_schema.chain_schema([schema, {"type": kind, **self._bounds}])


class BeforeValidator:
    """A function of what was typed. It refuses a value with `ValueError`."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def around(self, schema: Any, kind: str) -> Any:
        return core_schema.no_info_before_validator_function(self._function, schema)


class AfterValidator(BeforeValidator):
    """A function of the value, once it has its type."""

    def around(self, schema: Any, kind: str) -> Any:
        return core_schema.no_info_after_validator_function(self._function, schema)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class BaseModel:
    """A frozen record with a field for each annotation. Any other key is refused."""

    model_fields: ClassVar[dict[str, Any]] = {}  # each with its annotation
    model_defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls.model_fields = cls.model_fields | get_annotations(cls)
        cls.model_defaults = {k: getattr(cls, k) for k in cls.model_fields if hasattr(cls, k)}

    def __init__(self, **data: Any) -> None:
        vars(self).update(vars(self.model_validate(data)))

    @classmethod
    def model_prepare(cls, data: Any) -> Any:
        """What was typed, made ready for the fields."""
        return data

    @classmethod
    def model_validate(cls, data: Any) -> Self:
        model: Self = validated(cls, data)
        return model

    @classmethod
    def model_construct(cls, **values: Any) -> Self:
        """From values that need no checking."""
        model = object.__new__(cls)
        vars(model).update({key: copy(one) for key, one in cls.model_defaults.items()}, **values)
        vars(model)[_GIVEN] = set(values)
        return model

    @property
    def model_fields_set(self) -> set[str]:
        """The fields that were given."""
        given: set[str] = vars(self)[_GIVEN]
        return given

    def model_copy(self, *, update: Mapping[str, Any]) -> Self:
        given = {key: getattr(self, key) for key in self.model_fields_set}
        return self.model_construct(**{**given, **update})

    def model_dump(
        self, *, exclude_defaults: bool = False, exclude_unset: bool = False
    ) -> dict[str, Any]:
        """As plain data, at every depth."""
        usual = self.model_defaults if exclude_defaults else {}
        wanted = self.model_fields_set if exclude_unset else self.model_fields
        return {
            key: _plain(value, exclude_defaults=exclude_defaults, exclude_unset=exclude_unset)
            for key, value in self
            if key in wanted and (key not in usual or value != usual[key])
        }

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((key, getattr(self, key)) for key in self.model_fields)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={one!r}' for key, one in self)})"


def _plain(value: Any, **leaving_out: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(**leaving_out)
    if isinstance(value, dict):
        return {key: _plain(one, **leaving_out) for key, one in value.items()}
    return [_plain(one, **leaving_out) for one in value] if isinstance(value, list) else value


def validated(annotation: Any, data: Any) -> Any:
    """`data` as the annotation's type, or else a `ValidationError` with all its faults."""
    return _validator(annotation).validate_python(data)


@cache
def _validator(annotation: Any) -> SchemaValidator:
    return SchemaValidator(_schema(annotation))


@cache
def _schema(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner, *marks = arguments
        schema = plain = _schema(inner)
        for mark in marks:  # the last is the outermost
            schema = mark.around(schema, plain["type"])
        return schema
    if origin is Required:
        return _schema(*arguments)
    if origin in (Union, UnionType):
        choices = [_schema(one) for one in arguments if one is not NoneType]
        schema = core_schema.union_schema(choices) if choices[1:] else choices[0]
        return core_schema.nullable_schema(schema) if NoneType in arguments else schema
    if origin is list:
        return core_schema.list_schema(_schema(*arguments))
    if origin is dict:
        return core_schema.dict_schema(*map(_schema, arguments))
    if origin is tuple:
        return core_schema.tuple_schema(list(map(_schema, arguments)))
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if is_typeddict(annotation):
        return _typed_dict_schema(annotation)
    if issubclass(annotation, BaseModel):
        return _model_schema(annotation)
    return core_schema.is_instance_schema(annotation)  # which a BeforeValidator must make


def _typed_dict_schema(kind: Any) -> Any:
    fields = {
        key: core_schema.typed_dict_field(_schema(hint), required=key in kind.__required_keys__)
        for key, hint in get_annotations(kind).items()
    }
    return core_schema.typed_dict_schema(fields, extra_behavior="forbid")


def _model_schema(model: type[BaseModel]) -> Any:
    schemas = {key: _schema(annotation) for key, annotation in model.model_fields.items()}
    for key, default in model.model_defaults.items():
        schemas[key] = core_schema.with_default_schema(schemas[key], default=default)
    fields = {key: core_schema.model_field(schema) for key, schema in schemas.items()}
    keys = core_schema.model_fields_schema(fields, extra_behavior="forbid")
    prepared = core_schema.no_info_before_validator_function(model.model_prepare, keys)
    return core_schema.model_schema(model, prepared)
