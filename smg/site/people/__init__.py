"""Getting in: signing in, the first account, invitations, and one's own password."""
