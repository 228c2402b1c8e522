"""The made-up class and state that `smg demo` shows."""
