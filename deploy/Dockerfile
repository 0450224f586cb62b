# From the top of the repository: docker build -f deploy/Dockerfile -t bgrules:3.1.0 .

# 3.14 is the newest Python for which every dependency has a wheel, and faster than 3.11.
# The full image has the C compiler that the fast build needs. Only the result goes on.
FROM python:3.14-bookworm AS build
WORKDIR /src
COPY deploy/requirements.txt ./
RUN python -m venv /opt/bgrules && /opt/bgrules/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY pyproject.toml hatch_build.py README.md openapi.yaml ./
COPY service service
RUN /opt/bgrules/bin/pip install --no-cache-dir --no-deps .

FROM python:3.14-slim-bookworm
COPY --from=build /opt/bgrules /opt/bgrules
ENV BGRULES_BIND=0.0.0.0:8000
USER 10001:10001
EXPOSE 8000
# http.client, unlike urllib, pays no heed to http_proxy.
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['BGRULES_BIND'].rpartition(':')[2]), timeout=2); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["/opt/bgrules/bin/bgrules"]
CMD ["serve"]
