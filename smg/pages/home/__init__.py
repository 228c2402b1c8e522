"""Where each person starts: their home page, what needs attention, and the glossary."""
