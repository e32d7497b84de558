# Moonfish's pictures and sounds. Each macro Draw_NAME in a scene makes NAME.png in the game's folder of the scene's
# kind, each function sound_NAME makes a sound, and each score a piece of music.
MOONFISH := ../games/moonfish
MOONFISH_PARTS := $(STUDIO) moonfish/expose.sh $(wildcard moonfish/parts/*.inc)

.PHONY: moonfish
all: moonfish

moonfish_names = $(subst _,-,$(shell sed -n 's/^$2\([a-z_0-9]*\)().*/\1/p' $1))

define moonfish_scene
moonfish: $2
$2: $1 $(MOONFISH_PARTS)
	moonfish/expose.sh $1 $$@
endef
$(foreach kind,textures sprites screens,$(foreach scene,$(wildcard moonfish/$(kind)/*.pov),\
  $(eval $(call moonfish_scene,$(scene),\
    $(patsubst %,$(MOONFISH)/$(kind)/%.png,$(call moonfish_names,$(scene),.macro Draw_))))))

moonfish: $(patsubst %,$(MOONFISH)/sounds/%.ogg,$(call moonfish_names,moonfish/sounds.sh,sound_))
$(MOONFISH)/sounds/%.ogg: moonfish/sounds.sh common/throat.awk common/sound.sh
	$< $* $@

moonfish: $(patsubst moonfish/%.score,$(MOONFISH)/%.ogg,$(wildcard moonfish/music/*.score))
$(MOONFISH)/music/%.ogg: moonfish/music/%.score common/record.sh common/band.awk
	common/record.sh $< $@.wav && sox -R $@.wav -C -1 $@ && rm $@.wav
