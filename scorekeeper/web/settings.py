"""What a host can set. `scorekeeper serve` has a flag and a variable for each."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """Rates count requests from one address in one minute."""

    database: str | None = None
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    allow_host: tuple[str, ...] = ()
    trusted_proxy: str | None = None
    max_game_kb: int = 64
    max_import_kb: int = 16384
    max_changes: int = 5000
    games_per_minute: int = 600
    checks_per_minute: int = 1200
    pdfs_per_minute: int = 120
    photos_per_minute: int = 60
    syncs_per_minute: int = 12000
