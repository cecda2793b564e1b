"""What each handout says, as blocks: sheets, covers, the referee's pages, cards and rosters."""
