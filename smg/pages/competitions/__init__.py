"""Starting a competition, changing its settings and moving its clock."""
