"""Long Run, the board game that lesson 10 is built around."""
