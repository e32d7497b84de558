# The small pictures and sounds of the game that `raycastle new` writes. Most are the starter's, at half the size.
TEMPLATE := ../games/standard/template
TEMPLATE_TEXTURES := brick stone flagstones beams door door-gold jamb
TEMPLATE_ART := $(TEMPLATE_TEXTURES) key potion slime wand exit spark

.PHONY: template
all: template
template: $(TEMPLATE_ART:%=$(TEMPLATE)/art/%.png) $(patsubst %,$(TEMPLATE)/sounds/%.wav,zap growl splat door pickup)

$(TEMPLATE_TEXTURES:%=$(TEMPLATE)/art/%.png): $(TEMPLATE)/art/%.png: ../games/starter/art/%.png
	convert $< -scale 50% +dither -colors 64 $(PNG) $@

$(TEMPLATE)/art/key.png $(TEMPLATE)/art/potion.png: $(TEMPLATE)/art/%.png: ../games/starter/art/%.png
	cp $< $@

$(TEMPLATE)/art/slime.png: FRAMES := 8
$(TEMPLATE)/art/wand.png: FRAMES := 3
$(TEMPLATE)/art/slime.png $(TEMPLATE)/art/wand.png: $(TEMPLATE)/art/%.png: template/%.pov $(STUDIO)
	common/shoot.sh sprite $< $@ $(FRAMES)
	convert $@ +dither -colors 128 $(PNG) $@

# Steps up to the daylight, through an arch.
$(TEMPLATE)/art/exit.png: $(TEMPLATE)/art/stone.png
	convert $< +antialias -stroke '#3a3028' -strokewidth 2 -fill '#ffeeb0' -draw 'roundrectangle 15,9 48,90 16,16' \
	  -stroke none -fill '#d8b878' -draw 'rectangle 17,43 46,63' -fill '#a88858' -draw 'rectangle 17,50 46,63' \
	  -fill '#78603c' -draw 'rectangle 17,57 46,63' -fill '#fff8d8' -draw 'line 17,43 46,43' \
	  -fill '#f0d8a0' -draw 'line 17,50 46,50' -fill '#c8a870' -draw 'line 17,57 46,57' \
	  -fill '#30a060' -draw 'polygon 31,18 32,18 40,27 35,27 35,36 28,36 28,27 23,27' $(PNG) $@

$(TEMPLATE)/art/spark.png:
	convert -size 16x16 xc:none +antialias -fill '#48a0ff' -draw 'circle 7.5,7.5 7.5,0.5' \
	  -fill '#a0e0ff' -draw 'circle 7.5,7.5 7.5,2.5' -fill white -draw 'circle 7.5,7.5 7.5,4.5' $(PNG) $@

$(TEMPLATE)/sounds/%.wav: template/sounds.sh common/sound.sh
	$< $* $@
