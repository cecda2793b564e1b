"""Steps, wording and blocks that more than one system uses."""
