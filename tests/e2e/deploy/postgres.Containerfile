# A PostgreSQL on the loopback port $PGPORT, for the image to play against.
FROM debian:trixie-slim
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends postgresql >/dev/null
USER postgres
RUN /usr/lib/postgresql/17/bin/initdb --auth trust --encoding UTF8 --no-sync /tmp/data
ENTRYPOINT ["/usr/lib/postgresql/17/bin/postgres", "-D", "/tmp/data", "-h", "127.0.0.1"]
