"""What all career systems share: tables, steps, choosing, refusing, and their pages."""
