# From the repository's root: docker build -f deploy/Dockerfile -t texminer:local .
FROM python:3.12-slim AS build
ARG EXTRAS=ja
COPY . /source
RUN python -m venv /opt/texminer \
    && /opt/texminer/bin/pip install --no-cache-dir "/source[${EXTRAS}]"

FROM python:3.12-slim
COPY --from=build /opt/texminer /opt/texminer
RUN useradd --uid 10001 --no-create-home texminer \
    && install -d -o texminer -g texminer /data
ENV PATH=/opt/texminer/bin:$PATH \
    TEXMINER_LIBRARY=/data/library.db \
    XDG_CACHE_HOME=/tmp/cache \
    OPENBLAS_NUM_THREADS=1
USER 10001
WORKDIR /data
ENTRYPOINT ["texminer"]
CMD ["--help"]
