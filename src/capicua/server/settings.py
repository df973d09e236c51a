"""What an operator can set. Each field is also a `CAPICUA_*` environment variable."""

from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from capicua.server.errors import SetupError
from capicua.server.proxies import trusted_networks


def default_database() -> str:
    return f"sqlite:///{user_data_path('capicua', appauthor=False) / 'capicua.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CAPICUA_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    db: str = Field(default_factory=default_database, repr=False)
    no_browser: bool = False
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    """The address that players type, when a proxy stands in front."""
    trusted_proxies: str = "127.0.0.1,::1"
    """The addresses whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    invitation_only: bool = False
    """Whether only accounts, and guests who came by an invitation, may use the server."""
    rate_limits: bool = True
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    metrics_token: str | None = Field(default=None, repr=False)
    """Without it, only this machine may read `/metrics`."""
    search_workers: int | None = Field(default=None, ge=1, le=64)
    """Processes for the searching levels. By default one less than the cores, and at most 4."""
    pyodide: Path | None = None
    """Pyodide's npm package or its folder, for a machine that cannot fetch it."""
    warm_up: bool = True
    """Compile the searching levels in the background at start, and not at their first move."""

    @field_validator("trusted_proxies")
    @classmethod
    def _readable(cls, setting: str) -> str:
        trusted_networks(setting)
        return setting


def read_settings(**flags: Any) -> Settings:
    """The flags that were given, then the environment, then the defaults."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        why = first["msg"].removeprefix("Value error, ")
        raise SetupError(f"bad {name.replace('_', ' ')} (CAPICUA_{name.upper()}): {why}") from None
