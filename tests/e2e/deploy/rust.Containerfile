# Stands in for the official Rust image. The toolchain and the crates are mounted when it is used.
FROM debian:trixie-slim
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends gcc libc6-dev >/dev/null
ENV PATH=/usr/local/toolchain/bin:/usr/local/bin:/usr/bin CARGO_HOME=/usr/local/cargo CARGO_NET_OFFLINE=true
