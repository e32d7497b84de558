# The starter game's pictures and sounds. Each scene in textures/ and sprites/ makes the PNG of its name.
STARTER := ../games/starter
STARTER_SCENES := $(wildcard starter/textures/*.pov starter/sprites/*.pov) starter/sky.pov
STARTER_SOUNDS := door-open door-close push pickup key locked
STARTER_PARTS := $(STUDIO) $(wildcard starter/*.inc)

.PHONY: starter
all: starter
starter: $(patsubst %.pov,$(STARTER)/art/%.png,$(notdir $(STARTER_SCENES))) $(STARTER_SOUNDS:%=$(STARTER)/sounds/%.wav)
starter: $(STARTER)/art/water.png $(foreach storey,0 1 2,$(STARTER)/keep-$(storey).png $(STARTER)/keep-$(storey)-things.png)

$(STARTER)/art/%.png: starter/textures/%.pov $(STARTER_PARTS)
	common/shoot.sh texture $< $@

$(STARTER)/art/lamp.png $(STARTER)/art/gem.png: FRAMES := 4
$(STARTER)/art/%.png: starter/sprites/%.pov $(STARTER_PARTS)
	common/shoot.sh sprite $< $@ $(or $(FRAMES),1)

$(STARTER)/art/sky.png: starter/sky.pov $(STUDIO)
	common/shoot.sh picture $< $@ 1024 256

$(STARTER)/sounds/%.wav: starter/sounds.sh common/sound.sh
	$< $* $@

# Eight frames of crossing ripples. Each wave fits the tile and the loop a whole number of times.
RIPPLES := tt = floor(i / 64) * pi / 4; xx = i * pi / 32; yy = j * pi / 32; \
  ww = sin(2 * xx + yy + tt + sin(yy * 2)) + sin(3 * yy - xx - tt + sin(xx + tt)) + sin(3 * xx - 2 * yy + tt); \
  0.32 + 0.05 * ww + 0.2 * exp(-9 * ww * ww)
$(STARTER)/art/water.png:
	convert -size 512x64 xc: -fx '$(RIPPLES)' +level-colors '#0a3c78,#c8f0ff' -depth 8 +dither -colors 64 $(PNG) PNG8:$@

keep_layer = awk -v storey=$* -v layer=$(1) -f common/paint.awk $(STARTER)/game.xml $< | convert txt:- $(PNG) PNG32:$@

$(STARTER)/keep-%-things.png: starter/keep.txt common/paint.awk
	$(call keep_layer,actor)

$(STARTER)/keep-%.png: starter/keep.txt common/paint.awk
	$(call keep_layer,tile)
