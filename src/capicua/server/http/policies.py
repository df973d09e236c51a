"""The content security policy of our pages, and of the one script that may run WebAssembly."""

# What a page may also declare for itself, on a host that sends no headers.
PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
POLICY = f"{PAGE_POLICY}; frame-ancestors 'none'"
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


def policy_for(app_file: str) -> str:
    return WORKER_POLICY if app_file.endswith("/static/js/local/worker.js") else POLICY
