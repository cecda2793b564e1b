"""What characters own: one model of item for all systems, the load that it makes, and shopping."""
