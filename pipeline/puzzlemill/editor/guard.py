"""Lets in only the person who launched the editor."""

import hmac

from flask import Flask, Response, abort, request

HOST = "127.0.0.1"
_EDITOR_POLICY = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'"
# A made file may run its own scripts, but can neither call the editor nor frame it.
MADE_FILE_POLICY = (
    "default-src 'self' 'unsafe-inline' data:; connect-src 'none'; frame-src 'none'; worker-src 'none'; "
    "form-action 'none'"
)


def guard(app: Flask, port: int, token: str) -> None:
    """Refuse any request that lacks the token, or that a page from elsewhere sent."""
    hosts, cookie = {f"{HOST}:{port}", f"localhost:{port}"}, f"puzzlemill-{port}"  # ports share their cookies

    def is_token(text: str | None) -> bool:
        return hmac.compare_digest((text or "").encode(errors="replace"), token.encode())

    @app.before_request
    def check() -> None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
        if host not in hosts or origin not in (None, f"http://{host}") or is_embedded:
            abort(403, "This editor answers only its own pages.")
        sent = request.authorization.token if request.authorization else None
        if not any(map(is_token, (request.args.get("token"), request.cookies.get(cookie), sent))):
            abort(403, "Open the whole address that `puzzlemill edit` printed. It is new each time the editor starts.")

    @app.after_request
    def protect(response: Response) -> Response:
        if response.status_code != 403 and is_token(request.args.get("token")):
            response.set_cookie(cookie, token, httponly=True, samesite="Strict")
        if "Content-Security-Policy" not in response.headers:
            response.headers["Content-Security-Policy"] = _EDITOR_POLICY + "; frame-ancestors 'none'"
            response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-store"
        return response
