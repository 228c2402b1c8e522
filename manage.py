#!/usr/bin/env python
from smg.site.cli import main

if __name__ == "__main__":
    main()
