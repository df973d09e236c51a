"""The limits on clients' requests. docs/api.md lists them."""

import math
import time

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from capicua.server.errors import TooMany

BODY_BYTES = 64 * 1024
# A local match is sent whole with each move. This holds about 6,000 actions.
LONGER_BODIES = {"/local/engine": 320 * 1024}
MESSAGE_BYTES = 8 * 1024
CHAT_LENGTH = 300
REPORT_LENGTH = 500
# Of one player.
OPEN_REPORTS = 20
BLOCKS = 500
PASSWORD_LENGTHS = (8, 200)
CLOCK_SECONDS = (3, 600)
OPEN_TABLES = 200
# To one player, in ten minutes.
UNANSWERED_CHALLENGES = 3
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 1000
SPECTATORS = 200
KEPT_UPLOADS = 10_000
KEPT_UPLOAD_BYTES = 2 * BODY_BYTES
REVIEWS_WAITING = 200
OPEN_TOURNAMENTS = 50
TOURNAMENT_NAME_LENGTH = 64
TOURNAMENT_HELPERS = 20
TOURNAMENT_EVENTS = 50_000
ENTRANTS = 512
ROUND_ROBIN_ENTRANTS = 64
# What a device may send of a player's progress: in one request, and in all.
PROGRESS_LINES = 100
PROGRESS_ENTRIES = 50_000
# For each search worker. All that another player has waiting counts as one.
SEARCHES_WAITING = {"expert": 200, "hint": 64, "board": 32, "master": 16}

# By address. A club of a hundred behind one router must never meet these.
REQUESTS = parse("30000/minute")
GUESTS = parse("1000/hour")
WRONG_CODES = parse("300/hour")
PASSWORDS = parse("120/minute")
UPLOADS = parse("300/hour")
REVIEWS = parse("300/hour")
REPLAYS = parse("3000/minute")
BOARD_CALLS = parse("3000/minute")
BOARD_SEARCHES = parse("300/minute")
LOCAL_CALLS = parse("3000/minute")
CHALLENGES_BY_ADDRESS = parse("600/hour")
# By username: from one address, and from all. One guesser alone cannot lock its owner out.
SIGN_INS = parse("10/minute")
SIGN_INS_FROM_ANYWHERE = parse("30/minute")
# By player, or by address for a spectator with no name.
MESSAGES = parse("6000/minute")
TABLES = parse("120/minute")
CHAT = parse("30/minute")
CHALLENGES = parse("30/hour")
EXPORTS = parse("10/hour")
REPORTS = parse("20/hour")
OPERATOR_REQUESTS = parse("600/minute")
HINTS = parse("60/minute")
PUZZLE_ANSWERS = parse("120/minute")
PROGRESS_SENT = parse("60/minute")
TOURNAMENTS = parse("120/hour")
TOURNAMENT_ENTROPY = parse("30/minute")
TOURNAMENT_CHANGES = parse("3000/minute")
DRAWS = parse("120/minute")
# By a tournament table's key.
TABLE_REPORTS = parse("20/hour")


class Limiter:
    """Counts in this process's memory, so with several servers each has its own allowance."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, what: str, rate: RateLimitItem, who: object) -> None:
        if self.enabled and not self._windows.hit(rate, what, str(who)):
            raise self._refusal(what, rate, who)

    def check(self, what: str, rate: RateLimitItem, who: object) -> None:
        """Refuse if the allowance is used up, but use none."""
        if self.enabled and not self._windows.test(rate, what, str(who)):
            raise self._refusal(what, rate, who)

    def _refusal(self, what: str, rate: RateLimitItem, who: object) -> TooMany:
        reset = self._windows.get_window_stats(rate, what, str(who)).reset_time
        seconds = max(math.ceil(reset - time.time()), 1)
        refusal = TooMany("too many tries; wait {seconds} s and try again", seconds=seconds)
        refusal.retry_after = seconds
        return refusal
