"""Schemathesis against our own OpenAPI, on a real server: nothing may be answered with 500."""

import httpx2
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support.servers import serve

EXAMPLES = 8


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
def test_no_request_is_answered_with_a_server_error(tmp_path, db_url):
    """On PostgreSQL, which is the stricter about NUL bytes and large numbers."""
    with serve(tmp_path, db_url, rate_limits="off") as server:
        schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
        operations = [result.ok() for result in schema.get_all_operations()]
        assert len(operations) > 25
        with httpx2.Client(base_url=f"{server.url}/api/v1", trust_env=False) as client:
            for operation in operations:
                fuzz(operation, client)
        assert "Traceback" not in server.output()


def fuzz(operation, client):
    # A player of its own, as some operations sign them out; and real tables, to get past the 404.
    # They have no bot, or a hint would load the search.
    headers, friend = (
        {"Authorization": f"Bearer {client.post('/guests').json()['token']}"} for _ in range(2)
    )
    body = {"variant": "draw", "seats": ["me", "open"]}
    codes = [client.post("/tables", json=body, headers=headers).json()["code"] for _ in range(2)]
    client.post(f"/tables/{codes[0]}/join", headers=friend).raise_for_status()
    cases = operation.as_strategy()
    if operation.body or operation.query:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(
        max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    @given(cases, st.sampled_from([*codes, None]))
    def check(case, code):
        if code and "code" in (case.path_parameters or ()):
            case.path_parameters["code"] = code
        # The analysis board's first search waits for the engine to load.
        answer = case.call(headers=headers, timeout=120)
        assert answer.status_code < 500, case.as_curl_command()

    check()
