"""Hatch builds the client before it makes an editable install, a wheel or the sdist."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    @property
    def is_unpacked_sdist(self) -> bool:
        """An sdist has the built client, so it needs neither Deno nor the npm registry."""
        return Path(self.root, "PKG-INFO").exists()

    def dependencies(self) -> list[str]:
        return [] if self.is_unpacked_sdist else list(self.metadata.core.optional_dependencies["client"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.is_unpacked_sdist:
            return
        # The script has said what went wrong, and an exception would bury that under a traceback.
        if status := subprocess.run([sys.executable, Path(self.root, "tools/build_client.py")]).returncode:
            sys.exit(status)
