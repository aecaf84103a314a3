# Figment with all that decides a pixel pinned: the processor, Swift, and Debian's libraries, fonts and icons.
#
# No container engine has built this file. It runs two scripts, and CI runs both on Debian 12.
#
#   docker build --tag figment .
#   docker run --rm --volume "$PWD:/project" --volume figment-cache:/cache figment render .

# Arm processors can round differently, so a Mac with Apple silicon emulates the x86-64 of most CI machines.
FROM --platform=linux/amd64 swift:6.3.1-bookworm

COPY . /usr/src/figment
RUN /usr/src/figment/scripts/install --prefix /usr/local \
    && /usr/src/figment/scripts/check-versions \
    && rm -rf /usr/src/figment/.build /var/lib/apt/lists/*

ENV FIGMENT_CACHE=/cache
WORKDIR /project
ENTRYPOINT ["figment"]
