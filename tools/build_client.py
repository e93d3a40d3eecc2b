"""Build the client with Deno. The build hook runs this too, so it uses only the standard library."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
_SCRIPT = "client/build.ts"
_DEFAULTS = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1"}


def find_deno() -> str:
    """The package's own finder looks in the wrong place during pip's isolated build."""
    deno = shutil.which("deno") or shutil.which("deno", path=sysconfig.get_path("scripts"))
    return deno or sys.exit("Pegwise's client is built with the `deno` package from PyPI, which is not installed.")


def deno_flags() -> list[str]:
    """Lazy caching leaves out the packages that only the checks use, and would remove them where they are installed."""
    names = json.loads((ROOT / "deno.json").read_bytes())["imports"]
    has_every_package = all((ROOT / "node_modules" / name).exists() for name in names)
    return ["--quiet"] if has_every_package else ["--quiet", "--unstable-npm-lazy-caching"]


def first_cause(complaint: str) -> str:
    """Deno's first line names what failed, and the first of its numbered causes, if any, says why."""
    found = re.search(r"(?m)^ +0: ([^<].*)", complaint) or re.search(r"error: (.*)", complaint)
    return found[1].rstrip(".:") if found else "Deno gave no reason"


def main() -> None:
    deno = find_deno()
    flags = deno_flags()
    environment = _DEFAULTS | dict(os.environ)
    fetched = subprocess.run(
        [deno, "cache", *flags, _SCRIPT],
        cwd=ROOT,
        env=environment | {"NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if "lockfile is out of date" in fetched.stderr:
        sys.exit("deno.lock does not match deno.json, so update it with `deno install --frozen=false`.")
    if fetched.returncode:
        sys.exit(
            "Pegwise could not fetch its client's packages from the npm registry, so check the connection or name a "
            f"mirror in NPM_CONFIG_REGISTRY ({first_cause(fetched.stderr)})."
        )
    sys.exit(subprocess.run([deno, "run", "--allow-all", *flags, _SCRIPT], cwd=ROOT, env=environment).returncode)


if __name__ == "__main__":
    main()
