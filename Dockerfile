FROM python:3.11-slim-bookworm AS base
ENV PATH=/opt/hongbi/bin:$PATH HF_HOME=/opt/huggingface XDG_CACHE_HOME=/var/cache PYTHONUNBUFFERED=1

FROM base AS build
# KenLM is built from source.
RUN apt-get update && apt-get install -y --no-install-recommends g++ make
RUN python -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv && python -m venv --without-pip /opt/hongbi
ENV PATH=$PATH:/opt/uv/bin VIRTUAL_ENV=/opt/hongbi UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /src

# PyTorch's own index has the CPU build; the default index's brings gigabytes of CUDA.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
COPY pyproject.toml ./
RUN uv pip install --no-deps --index-url "$TORCH_INDEX" "$(grep -o 'torch==[0-9.]*' pyproject.toml)"
RUN uv pip install --requirements pyproject.toml

COPY . ./
RUN uv pip install --no-deps .
# Downloads the base model, which retraining needs too, and builds each language's model from it.
RUN hongbi doctor && chmod -R a+rX /opt/huggingface

FROM base
RUN useradd --uid 10001 --no-create-home --home-dir /data hongbi && install -d -o hongbi -m 700 /data
COPY --from=build /opt/hongbi /opt/hongbi
COPY --from=build /opt/huggingface /opt/huggingface
COPY --from=build --chown=hongbi /var/cache/hongbi /var/cache/hongbi
# Off loopback, the page, the API and the metrics are closed until HONGBI_WEB__KEY is set.
ENV HONGBI_DATA_DIR=/data HONGBI_WEB__HOST=0.0.0.0 HONGBI_WEB__PORT=8080 HF_HUB_OFFLINE=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=2m --timeout=10s CMD python -c "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['HONGBI_WEB__PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"
ENTRYPOINT ["hongbi"]
CMD ["run"]
