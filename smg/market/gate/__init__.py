"""The checks that every price, dividend and split must pass before it can become money.

They are plain functions with no database, and docs/price-checks.md explains them with examples. Start with `checks`,
which judges one step in price. `replay` runs it along a whole history, and the live market runs it at each bell.
"""
