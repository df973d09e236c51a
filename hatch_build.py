"""Leaves Numba out of an installation on musl, as on Alpine Linux.

Numba has no wheel for musl, and no environment marker can tell musl from glibc.
"""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags


class WithoutNumbaOnMusl(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if any(tag.startswith("musllinux") for tag in tags.platform_tags()):
            needs = self.metadata.core.dependencies
            needs[:] = [need for need in needs if not need.startswith(("numba", "llvmlite"))]
