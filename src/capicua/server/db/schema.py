"""The tables. `events` is the truth about a match; `tables` and `seats` are indexes of it.

Times are seconds since the epoch. A change here needs a migration.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData(
    # A later migration can change only a constraint that has a name, the same on both engines.
    naming_convention={
        "ix": "ix_%(column_0_label)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers the rows itself only for a plain INTEGER key.
Id = BigInteger().with_variant(Integer, "sqlite")
Json = JSON(none_as_null=True)

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("username", Text, unique=True),
    Column("password_hash", Text),
    Column("banned", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("operator", Boolean, nullable=False, server_default=false()),
    Column("invited", Boolean, nullable=False, server_default=false()),
    # A log may name a guest who has been forgotten, and must never come to name someone else.
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    # Of the first deal at the next table opened from this device. Each has its own, so that no
    # device spends what another was promised.
    Column("secret", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Id, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("host_id", Id, ForeignKey("players.id")),
    Column("variant", Text, nullable=False),
    Column("rules", Json, nullable=False),
    Column("clock", Integer),
    Column("rated", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    # When a bot must move, a clock runs out, or the table counts as abandoned.
    Column("due_at", Double, index=True),
    Column("public", Boolean, nullable=False, server_default=false()),
    # Kept only while a public table waits.
    Column("host_seen_at", Double),
    # In duplicate: the seed and entropy of its deals. The slowest table decides which are open.
    Column("shared_deals", Json),
    Column("rounds_played", Integer),
    Index("ix_tables_host", "host_id", "status"),
    Index("ix_tables_public", "public", "status"),
)

events = Table(
    "events",
    metadata,
    Column("table_id", Id, ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seat", Integer),
    Column("action", Text),
    Column("action_id", Text),
    Column("data", Json),
    sqlite_with_rowid=False,
)

# A cache of how long matches stood at some events.
snapshots = Table(
    "snapshots",
    metadata,
    Column("table_id", Id, ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("format", Integer, nullable=False),
    Column("state", Json, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Id, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("side", Integer, nullable=False),
    Column("player_id", Id, ForeignKey("players.id")),
    Column("bot", Text),
    # The rest is filled in when the seat's part in the match ends.
    Column("ended_at", Double),
    Column("result", Text),
    Column("forfeited", Text),
    Column("score", Integer),
    Column("rounds", Integer),
    Column("rounds_won", Integer),
    Column("rating", Integer),
    Column("rating_change", Integer),
    Index("ix_seats_player", "player_id", "ended_at"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_ratings_board", "variant", "mu"),
)

# As `ratings`, but moved only by the matches that count: see ratings/counting.py.
leaderboards = Table(
    "leaderboards",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_leaderboards_best", "variant", "mu"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("blocked_id", Id, ForeignKey("players.id"), primary_key=True, index=True),
    Column("at", Double, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Id, primary_key=True),
    Column("reporter_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    Column("player_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    # The player's name and the table's chat are copies, as they were when reported.
    Column("name", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("table_code", Text),
    Column("chat", Json, nullable=False),
    Column("at", Double, nullable=False),
    Column("closed", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

operator_log = Table(
    "operator_log",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    # A username, or null for the command line.
    Column("operator", Text),
    Column("action", Text, nullable=False),
    Column("player_id", Id),
    Column("detail", Text, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("code", Text, primary_key=True),
    Column("note", Text, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
    Column("revoked", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# One row at most.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("notice", Text, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Id, primary_key=True),
    Column("table_id", Id, ForeignKey("tables.id"), nullable=False, index=True),
    Column("player_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    Column("seat", Integer),
    Column("text", Text),
    Column("phrase", Text),
    Column("at", Double, nullable=False),
    sqlite_autoincrement=True,
)

tickets = Table(
    "tickets",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True, autoincrement=False),
    Column("variant", Text, nullable=False),
    Column("pairs", Boolean, nullable=False),
    # Shared by two friends who queue as partners.
    Column("invite", Text, index=True),
    Column("rating", Integer, nullable=False),
    Column("secret", Text, nullable=False),
    Column("entropy", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("table_code", Text),
    Column("from_page", Boolean, nullable=False, server_default=false()),
)

# The seats at a rematch that were taken from a page, and when that page last polled.
offers = Table(
    "offers",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player_id", Id, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sender_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    Column("recipient_id", Id, ForeignKey("players.id"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("clock", Integer),
    Column("rated", Boolean, nullable=False),
    # The sender's part in the first deal.
    Column("secret", Text, nullable=False),
    Column("entropy", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("table_code", Text),
    # Whether the sender has put the answer away.
    Column("dismissed", Boolean, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# Records that people have brought for replay. They belong to nobody.
uploads = Table(
    "uploads",
    metadata,
    Column("code", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
)

reviews = Table(
    "reviews",
    metadata,
    # Of a table or of an upload.
    Column("code", Text, primary_key=True),
    Column("wanted", Integer, nullable=False),
    Column("done", Integer, nullable=False),
    # Attempts at the next round, so that one that always fails is given up.
    Column("tries", Integer, nullable=False),
    # When any process may take the next round; null when none is waiting.
    Column("due_at", Double, index=True),
)

reviewed_rounds = Table(
    "reviewed_rounds",
    metadata,
    Column("code", Text, ForeignKey("reviews.code", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("review", Json, nullable=False),
)

# The entries of `capicua.progress`.
progress = Table(
    "progress",
    metadata,
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("stored_at", Double, nullable=False),
    Column("entry", Json, nullable=False),
)

# First tries at the daily deal that this server has played through again, and found true.
daily_margins = Table(
    "daily_margins",
    metadata,
    Column("day", Text, primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True, index=True),
    Column("margin", Integer, nullable=False),
)

# Of the shipped puzzles that have been tried here.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("tries", Integer, nullable=False),
)

# `tournament_events` is the truth about a tournament. The other three are indexes of it.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Id, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    # The keys of its links are made from this.
    Column("secret", Text, nullable=False),
    Column("organiser_id", Id, ForeignKey("players.id"), index=True),
    Column("status", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("starts_at", Double),
    Column("seq", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    # Online: when the server must next draw a round, open tables or finish it.
    Column("due_at", Double, index=True),
    Index("ix_tournaments_listed", "listed", "status"),
    sqlite_autoincrement=True,
)

tournament_events = Table(
    "tournament_events",
    metadata,
    Column("tournament_id", Id, ForeignKey("tournaments.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("data", Json, nullable=False),
)

# Everyone whom a tournament's log has ever named.
tournament_players = Table(
    "tournament_players",
    metadata,
    Column("tournament_id", Id, ForeignKey("tournaments.id"), primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True, index=True),
)

# Where each online match belongs, by its table's code.
tournament_tables = Table(
    "tournament_tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("tournament_id", Id, ForeignKey("tournaments.id"), nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
)

# What entrants add to a duplicate round's shuffle. A `place` tells the two of a pair apart.
tournament_entropy = Table(
    "tournament_entropy",
    metadata,
    Column("tournament_id", Id, ForeignKey("tournaments.id"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("entrant", Integer, primary_key=True, autoincrement=False),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("entropy", Text, nullable=False),
)
