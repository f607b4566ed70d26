#!/bin/sh
# Prints the version, with no need of a build.
sed -n 's/^#define BONSAI_VERSION "\(.*\)"$/\1/p' tools/cli/help.h
