# The maps of Brimstone's second episode; the first's are made in the editor. Each plan becomes two images,
# of its tiles and of its actors; common/paint.awk explains a plan.
BRIMSTONE_GAME := ../games/brimstone
BRIMSTONE_COLOURS := $(addprefix $(BRIMSTONE_GAME)/,monsters.xml pickups.xml scenery.xml tiles.xml old-abbey.xml)
BRIMSTONE_PLANS := $(patsubst brimstone-maps/%.txt,$(BRIMSTONE_GAME)/maps/%,$(wildcard brimstone-maps/*.txt))

.PHONY: brimstone-maps brimstone-demos
all: brimstone-maps brimstone-demos
brimstone-maps: $(BRIMSTONE_PLANS:=.png) $(BRIMSTONE_PLANS:=-actors.png)

brimstone_paint = awk -v layer=$1 -f common/paint.awk $(BRIMSTONE_COLOURS) $< | convert txt:- $(PNG) PNG32:$@

$(BRIMSTONE_GAME)/maps/%.png: brimstone-maps/%.txt common/paint.awk $(BRIMSTONE_COLOURS)
	$(call brimstone_paint,tile)
$(BRIMSTONE_GAME)/maps/%-actors.png: brimstone-maps/%.txt common/paint.awk $(BRIMSTONE_COLOURS)
	$(call brimstone_paint,actor)

# The autopilot plays the title's demos. They depend on the engine as well as the game, so they are always made again.
# Those of the second episode stay as they are, to show that old ones still play.
BRIMSTONE_BUILD ?= ../build
brimstone-demos: brimstone-maps
	cmake -S .. -B $(BRIMSTONE_BUILD) --log-level=WARNING
	cmake --build $(BRIMSTONE_BUILD) --target record_demo
	for map in battlements catwalks; do \
	  $(BRIMSTONE_BUILD)/record_demo ../games $(BRIMSTONE_GAME) $$map 38 $(BRIMSTONE_GAME)/demos/$$map.replay || exit; \
	done
