# The starter game's pictures and sounds. Each scene in textures/ and sprites/ makes the PNG of its name.
STARTER := ../games/starter
STARTER_SCENES := $(wildcard starter/textures/*.pov starter/sprites/*.pov) starter/sky.pov
STARTER_SOUNDS := door-open door-close push pickup key locked
STARTER_PARTS := $(STUDIO) $(wildcard starter/*.inc)

.PHONY: starter
all: starter
starter: $(patsubst %.pov,$(STARTER)/art/%.png,$(notdir $(STARTER_SCENES))) $(STARTER_SOUNDS:%=$(STARTER)/sounds/%.wav)

$(STARTER)/art/%.png: starter/textures/%.pov $(STARTER_PARTS)
	common/shoot.sh texture $< $@

$(STARTER)/art/lamp.png $(STARTER)/art/gem.png: FRAMES := 4
$(STARTER)/art/%.png: starter/sprites/%.pov $(STARTER_PARTS)
	common/shoot.sh sprite $< $@ $(or $(FRAMES),1)

$(STARTER)/art/sky.png: starter/sky.pov $(STUDIO)
	common/shoot.sh picture $< $@ 1024 256

$(STARTER)/sounds/%.wav: starter/sounds.sh common/sound.sh
	$< $* $@
