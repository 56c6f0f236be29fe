# Build from the top of the repository: docker build -t hiddenfleet -f docs/deploy/Dockerfile .
FROM rust:1.95-trixie AS build
WORKDIR /build
# What is copied here must be listed in .dockerignore too.
COPY Cargo.toml Cargo.lock ./
COPY benches benches
COPY migrations migrations
COPY sdk/src sdk/src
COPY src src
RUN cargo install --locked --path . --root /usr/local

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
COPY --from=build /usr/local/bin/hiddenfleet /usr/local/bin/
# This is `nobody`. Kubernetes' `runAsNonRoot` accepts only a number.
USER 65534:65534
# The server fills in $PORT, so a platform's own PORT counts, with no shell.
ENV PORT=8080 HIDDENFLEET_LISTEN=0.0.0.0:\$PORT
# A private PostgreSQL would be lost with the container. An empty URL stops the start instead.
ENV DATABASE_URL=""
EXPOSE 8080
ENTRYPOINT ["hiddenfleet"]
