# Build with `podman build -t pegwise .`, or with `docker build -f Containerfile -t pegwise .`.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS python
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*
ENV PATH=/opt/pegwise/bin:$PATH \
    PEGWISE_CACHE_DIR=/opt/pegwise/kernels \
    PEGWISE_PORTABLE_KERNELS=1

FROM python AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY . /source
RUN python3 -m venv /opt/pegwise && pip install --no-cache-dir --constraint /source/constraints.txt /source
# The first search compiles the kernels.
RUN pegwise strategy --rules 2x2 --json

FROM python
COPY --from=build /opt/pegwise /opt/pegwise
RUN useradd --uid 1000 --create-home pegwise && install -d -o pegwise -m 700 /data
USER 1000
ENV PEGWISE_DATA_DIR=/data PEGWISE_HOST=0.0.0.0 PORT=8642
VOLUME /data
EXPOSE 8642
CMD ["sh", "-c", "exec pegwise serve --no-open --port \"${PEGWISE_PORT:-$PORT}\""]
