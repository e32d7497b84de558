# The ray lab's room: the starter's masonry in plain colours, some of its props, and the map.
LAB := ../games/lab
LAB_COLORS := red green blue violet slate
LAB_BORROWED := door jamb plant armour barrel

.PHONY: lab
all: lab
lab: $(patsubst %,$(LAB)/%.png,$(LAB_COLORS) $(LAB_BORROWED) secret column room yard bridge)

$(LAB)/red.png: TINT := \#e0503f
$(LAB)/green.png: TINT := \#46b860
$(LAB)/blue.png: TINT := \#4688e6
$(LAB)/violet.png $(LAB)/secret.png: TINT := \#a070e0
$(LAB)/slate.png: TINT := \#97a2b4
tinted = convert $< -colorspace Gray -auto-level -gamma 1.15 -colorspace sRGB \
	\( -size 1x1 xc:'\#101018' xc:'$(TINT)' xc:'$(TINT)' \
	\( xc:'$(TINT)' -fill white -colorize 55 \) -append -filter Triangle -resize 1x256! \) \
	-clut -depth 8 $(PNG) PNG24:$@

$(LAB_COLORS:%=$(LAB)/%.png): ../games/starter/art/stone.png
	$(tinted)

$(LAB)/secret.png: ../games/starter/art/stone-secret.png
	$(tinted)

$(LAB_BORROWED:%=$(LAB)/%.png): $(LAB)/%.png: ../games/starter/art/%.png
	cp $< $@

# Flutes, between a base and a capital.
$(LAB)/column.png:
	convert -size 128x128 xc:'#ffd630' \
		-fx 'u * (abs(j - 63.5) > 53 ? 0.86 + 0.14 * cos((abs(j - 63.5) - 58) * 0.7) : 0.9 + 0.1 * cos(i * pi / 8))' \
		-depth 8 $(PNG) PNG24:$@

$(LAB)/room.png: lab/room.txt lab/room.awk
	awk -f lab/room.awk $< | convert ppm:- $(PNG) PNG24:$@

$(LAB)/yard.png: STOREY := 0
$(LAB)/bridge.png: STOREY := 1
$(LAB)/yard.png $(LAB)/bridge.png: lab/yard.txt common/paint.awk
	awk -v layer=tile -v storey=$(STOREY) -f common/paint.awk $(LAB)/game.xml $< | convert txt:- $(PNG) PNG32:$@
