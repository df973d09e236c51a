"""`capicua serve`, with files that cost less for a browser that sends `HEADER`.

It may keep them without asking again, and a world's pictures are blank: drawing them in software
is slow. A file that is missing is still missing. Any other browser gets the real thing.
"""

import re
import sys

HEADER = "x-light-files"
# -P keeps the modules beside this one from hiding others of the same name.
COMMAND = [sys.executable, "-P", __file__]
BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240"/>'


def main():
    from starlette.datastructures import Headers
    from starlette.responses import FileResponse, Response

    from capicua import cli
    from capicua.server.http.static_files import BrowserFiles

    real, answers = BrowserFiles.get_response, {}

    async def get_response(self, path, scope):
        if HEADER not in Headers(scope=scope):
            return await real(self, path, scope)
        if path not in answers:
            response = await real(self, path, scope)
            if response.status_code != 200 or isinstance(response, FileResponse):
                return response
            if re.fullmatch(r"worlds\W.*\.svg", path):
                response = Response(BLANK, media_type="image/svg+xml")
            answers[path] = response.body, {**response.headers, "cache-control": "max-age=3600"}
        body, headers = answers[path]
        return Response(body, headers=headers)

    BrowserFiles.get_response = get_response
    cli.main()


if __name__ == "__main__":
    main()
