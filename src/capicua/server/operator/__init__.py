"""Running a club: blocks and reports, invitations, and the operator's pages."""
