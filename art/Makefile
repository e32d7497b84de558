# Remakes the games' pictures and sounds from their sources; README.md explains how.
# Nothing that differs from run to run, such as a date, goes into a PNG.
PNG := -strip -define png:exclude-chunks=date,time -define png:compression-level=9

# What every rendered picture depends on.
STUDIO := common/shoot.sh $(wildcard common/*.inc)

.PHONY: all
.DELETE_ON_ERROR:

all:

include */assets.mk
