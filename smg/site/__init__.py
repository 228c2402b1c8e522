"""The top floor: settings, URLs, the server, the `smg` command, and what every page shares."""
