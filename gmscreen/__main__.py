"""`python -m gmscreen`."""

from gmscreen.cli import main

raise SystemExit(main())
