# Brimstone's pictures and sounds. Each macro Draw_NAME in a scene makes NAME.png in the game's folder of the scene's
# kind, each function sound_NAME makes a sound, and each score a piece of music.
BRIMSTONE := ../games/brimstone
BRIMSTONE_PARTS := $(STUDIO) brimstone/draw.sh $(wildcard brimstone/parts/*.inc)

.PHONY: brimstone
all: brimstone

# $(call brimstone_files,SOURCE,PREFIX,FOLDER,EXTENSION): a file for each definition that starts with PREFIX.
brimstone_files = $(patsubst %,$(BRIMSTONE)/$3/%.$4,$(subst _,-,$(shell sed -n 's/^$2\([a-z_0-9]*\).*/\1/p' $1)))

define brimstone_scene
brimstone: $2
$2: $1 $(BRIMSTONE_PARTS)
	brimstone/draw.sh $1 $$@
endef
$(foreach kind,textures sprites screens,$(foreach scene,$(wildcard brimstone/$(kind)/*.pov),\
  $(eval $(call brimstone_scene,$(scene),$(call brimstone_files,$(scene),.macro Draw_,$(kind),png)))))

brimstone: $(call brimstone_files,brimstone/sounds.sh,sound_,sounds,ogg)
$(BRIMSTONE)/sounds/%.ogg: brimstone/sounds.sh common/throat.awk common/sound.sh
	$< $* $@

brimstone: $(patsubst brimstone/%.score,$(BRIMSTONE)/%.ogg,$(wildcard brimstone/music/*.score))
$(BRIMSTONE)/music/%.ogg: brimstone/music/%.score common/record.sh common/band.awk
	common/record.sh $< $@
