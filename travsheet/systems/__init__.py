"""The rule systems, a package each. `travsheet.game.registry` lists them."""
