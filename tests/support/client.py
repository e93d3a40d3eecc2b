"""The client's model, run by Deno."""

import json
import subprocess
from pathlib import Path

from deno import find_deno_bin
from pydantic_core import to_json

from pegwise.web.pages.facts import site_facts

SCRIPT = Path(__file__).parents[1] / "client/support/referee.ts"


def ask_the_client(job, cases):
    asked = to_json({"job": job, "facts": site_facts(), "cases": cases})
    command = [find_deno_bin(), "run", "--quiet", "--no-check", SCRIPT]
    return json.loads(subprocess.run(command, input=asked, stdout=subprocess.PIPE, check=True).stdout)
