"""Starting, changing and running a competition."""
