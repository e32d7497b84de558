# The maps of the benchmark's town: for each storey, an image of its tiles and one of its actors.
TOWN := ../bench/town
TOWN_COLOURS := $(TOWN)/game.xml

.PHONY: town
all: town
town: $(foreach storey,0 1 2,$(TOWN)/$(storey)-tile.png $(TOWN)/$(storey)-actor.png)

$(TOWN)/%.png: town/block.txt common/paint.awk $(TOWN_COLOURS)
	awk -v storey=$(word 1,$(subst -, ,$*)) -v layer=$(word 2,$(subst -, ,$*)) -v repeat=4 -f common/paint.awk \
	  $(TOWN_COLOURS) $< | convert txt:- $(PNG) PNG32:$@
