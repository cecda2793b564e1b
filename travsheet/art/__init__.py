"""Pictures of our own, as line work: covers, emblems and what they are made of."""
