"""What `/metrics` reports, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "capicua_requests", "HTTP requests answered", ["route", "status"], registry=registry
        )
        self.request_seconds = Histogram(
            "capicua_request_seconds", "Time to answer an HTTP request", registry=registry
        )
        self.events = Counter(
            "capicua_events", "Changes committed to tables", ["kind"], registry=registry
        )
        self.endings = Counter(
            "capicua_tables_closed", "Tables that have ended", ["ending"], registry=registry
        )
        self.action_seconds = Histogram(
            "capicua_action_seconds", "From a player's action to its commit", registry=registry
        )
        self.thinking_seconds = Histogram(
            "capicua_thinking_seconds", "A bot's wait and thought", ["level"], registry=registry
        )
        self.worker_deaths = Counter(
            "capicua_worker_deaths", "Search workers found dead or stuck", registry=registry
        )
        self.slow_readers = Counter(
            "capicua_slow_readers", "Sockets dropped for not reading", registry=registry
        )
        self.sockets = Gauge("capicua_sockets", "Open sockets", registry=registry)
        self.cache = Gauge("capicua_cached_tables", "Tables held in memory", registry=registry)
