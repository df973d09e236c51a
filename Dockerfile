FROM python:3.12-slim

COPY pyproject.toml hatch_build.py README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && rm -r /source \
    && useradd --create-home capicua \
    && install -d -o capicua /data

USER capicua
ENV CAPICUA_HOST=0.0.0.0 \
    CAPICUA_NO_BROWSER=1 \
    CAPICUA_DB=sqlite:////data/capicua.db \
    CAPICUA_LOG_FORMAT=json \
    CAPICUA_LOG_LEVEL=info \
    NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8000

HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["capicua", "serve"]
