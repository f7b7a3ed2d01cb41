"""Real gmscreen processes. They inherit the test's own home."""

import os
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits or permissions")


def gmscreen(*arguments, script="", before="", **environment):
    """The finished process. `before` is Python that it runs first."""
    code = f"import sys\nfrom gmscreen.cli import main\n{before}\nsys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", code, *arguments],
        input=script,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
        check=False,
    )
