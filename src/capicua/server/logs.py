"""Logs on standard error: a short line for a person, or a JSON object a line for a collector."""

import json
import logging
from datetime import UTC, datetime

from capicua.server.settings import Settings

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self.as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        fields = {name: value for name, value in vars(record).items() if name not in _STANDARD}
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage().strip()
        trace = self.formatException(record.exc_info) if record.exc_info else None
        if self.as_json:
            entry = dict(time=time, level=level, logger=record.name, message=message, **fields)
            return json.dumps(entry | ({"exception": trace} if trace else {}), default=str)
        line = " ".join([time, level, message, *(f"{k}={v!r}" for k, v in fields.items())])
        return f"{line}\n{trace}" if trace else line


def set_up_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json=settings.log_format == "json"))
    # Only our own logger says more than warnings: uvicorn's would print the tables' codes.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("capicua").setLevel(settings.log_level.upper())
    # The pool reports each broken connection; the scheduler reports the outage once.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
