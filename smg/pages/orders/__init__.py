"""The order ticket, a team's orders, and canceling one."""
