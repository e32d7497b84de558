# Lighthouse's pictures and sounds. They are written as Brimstone's are, and drawn by its script.
LIGHTHOUSE := ../games/lighthouse
LIGHTHOUSE_PARTS := $(STUDIO) brimstone/draw.sh $(wildcard brimstone/parts/*.inc lighthouse/parts/*.inc)

.PHONY: lighthouse
all: lighthouse

# $(call lighthouse_files,SOURCE,PREFIX,FOLDER,EXTENSION): a file for each definition that starts with PREFIX.
lighthouse_files = $(patsubst %,$(LIGHTHOUSE)/$3/%.$4,$(subst _,-,$(shell sed -n 's/^$2\([a-z_0-9]*\).*/\1/p' $1)))

define lighthouse_scene
lighthouse: $2
$2: $1 $(LIGHTHOUSE_PARTS)
	@mkdir -p $$(@D)
	brimstone/draw.sh $1 $$@
endef
$(foreach kind,textures sprites screens,$(foreach scene,$(wildcard lighthouse/$(kind)/*.pov),\
  $(eval $(call lighthouse_scene,$(scene),$(call lighthouse_files,$(scene),.macro Draw_,$(kind),png)))))

lighthouse: $(foreach script,$(wildcard lighthouse/sounds.sh),$(call lighthouse_files,$(script),sound_,sounds,ogg))
$(LIGHTHOUSE)/sounds/%.ogg: lighthouse/sounds.sh common/throat.awk common/sound.sh
	@mkdir -p $(@D)
	$< $* $@

lighthouse: $(patsubst lighthouse/%.score,$(LIGHTHOUSE)/%.ogg,$(wildcard lighthouse/music/*.score))
$(LIGHTHOUSE)/music/%.ogg: lighthouse/music/%.score common/record.sh common/band.awk
	@mkdir -p $(@D)
	common/record.sh $< $@

lighthouse: $(LIGHTHOUSE)/sprites/beam.png
$(LIGHTHOUSE)/sprites/beam.png: lighthouse/beam.sh
	$< $@
