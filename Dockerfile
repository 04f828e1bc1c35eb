# BASE is cpu, cuda or rocm:
#   docker build --build-arg BASE=cuda --tag simcore:cuda .
ARG BASE=cpu

FROM python:3.12-slim-bookworm AS cpu
# Set this to PyTorch's index of CPU wheels, to leave out gigabytes of CUDA libraries.
ARG PIP_EXTRA_INDEX_URL
RUN pip install --no-cache-dir torch==2.8.0 torchvision==0.23.0

FROM pytorch/pytorch:2.8.0-cuda12.8-cudnn9-runtime AS cuda

FROM rocm/pytorch:rocm7.0_ubuntu24.04_py3.12_pytorch_release_2.8.0 AS rocm

# One of the stages above, so it has no tag.
# hadolint ignore=DL3006
FROM ${BASE}

# torch.compile needs a compiler. The bases are of different distributions, so no version is pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends g++ \
    && rm -rf /var/lib/apt/lists/*

COPY . /opt/simcore
# Each base has its own build of torch and torchvision, which meets the requirements and so stays.
# hadolint ignore=DL3013
RUN pip install --no-cache-dir "/opt/simcore[zoo,onnx]" \
    && install -d -m 1777 /data

# Profiles, runs and caches go here, whichever user the container is run as.
ENV SIM_HOME=/data HOME=/data USER=simcore
WORKDIR /data
VOLUME /data
USER 1000
ENTRYPOINT ["sim"]
CMD ["info"]
