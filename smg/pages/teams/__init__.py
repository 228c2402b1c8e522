"""A team's summary, holdings, history and statements, and the arithmetic behind them."""
