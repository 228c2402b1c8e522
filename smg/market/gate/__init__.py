"""The checks that every price and action passes before it can become money. Plain functions, with no database."""
