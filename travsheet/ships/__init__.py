"""Ships: their types, their deck plans, who stands where, and the month's accounts."""
