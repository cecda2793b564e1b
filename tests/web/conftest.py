import pytest
from support.tabs import first_tab

# With no art and no rare role, it is quick to cast and to print.
PARTY = "title: Tarsus\nseed: saturday\ncover: [Pilot]\nsize: 3\nlayout: plain\n"


@pytest.fixture
def party_file(put):
    return put("party.yaml", PARTY)


@pytest.fixture
def tab(party_file):
    return first_tab(party_file)


@pytest.fixture(scope="module")
def shared_tab(tmp_path_factory):
    file = tmp_path_factory.mktemp("shared") / "party.yaml"
    file.write_text(PARTY)
    return first_tab(file)


@pytest.fixture
def unchanged_tab(shared_tab):
    """For tests of refusals, which leave the party as it was and so can share it."""
    return shared_tab.another()
