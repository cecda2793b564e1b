"""What the career core does alike for every system."""

from itertools import product

import pytest

from travsheet.careers.cells import split_amount
from travsheet.careers.steps import reachable
from travsheet.game.registry import NAMES, system_named
from travsheet.game.setup import open_game, role_faults


@pytest.mark.parametrize("system", NAMES)
def test_a_refusal_gives_every_cause(run, system):
    stat = next(iter(system_named(system).info.stats))
    said = run.refused(f"roll --system {system} --rank 19 --min {stat}=40").splitlines()
    assert len(said) == 2
    assert said[0].startswith("error: --rank 19: the highest rank in any career is ")
    assert said[1].startswith(f"error: --min {stat}=40: Strength never passes ")


def test_a_wish_that_fails_only_in_some_careers_is_not_blamed(run):
    [said] = run.refused("roll --rank 1 --age 19").splitlines()
    assert "--age 19" in said and "--rank" not in said


@pytest.mark.parametrize(
    ("system", "options"),
    [*product(NAMES, [()]), *product(("classic", "gecgs"), [("edition=1981",)])],
)
def test_the_built_in_rules_pass_the_checks_on_house_rules(system, options):
    game = open_game(system, options)
    faults = game.system.rules.faults(game.rules)
    assert [*game.rules.name_faults(), *faults, *role_faults(game)] == []


@pytest.mark.parametrize(
    ("text", "amount"),
    [("+1 Str", ("Str", 1)), ("Soc − 1", ("Soc", -1)), ("Jack-of-all-Trades", None)],
)
def test_an_amount_stands_before_or_after_its_word(text, amount):
    assert split_amount(text) == amount


def test_a_dm_moves_the_rows_that_a_die_can_reach():
    assert reachable("abcdefg", []) == list("abcdef")
    assert reachable("abcdef", [{"why": "rank", "by": 1}]) == list("bcdeff")
