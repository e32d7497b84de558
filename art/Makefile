# Remakes the games' pictures and sounds from their sources; README.md explains how.
WORK := ../build/art
# Nothing that differs from run to run, such as a date, goes into a PNG.
PNG := -strip -define png:exclude-chunks=date,time -define png:compression-level=9

.PHONY: all
.DELETE_ON_ERROR:
.SECONDARY:

all:

include */assets.mk
