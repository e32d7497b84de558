# The engine's own fonts, menu sounds and logo.
STANDARD := ../games/standard

.PHONY: standard
all: standard
standard: $(addprefix $(STANDARD)/,font.png font-more.png font-large.png font-large-more.png logo.png move.wav choose.wav back.wav)

# Beyond Latin-1, in the order of the <glyphs> in game.xml.
MORE_GLYPHS := ‘ ’ ‚ “ ” „ ‹ › – — − … • € ™ ✓ ← ↑ → ↓ ◀ ▲ ▶ ▼ Œ œ Ł ł Đ đ ı

# $(call glyphs,WIDTH,HEIGHT,BASELINE,MARGIN,ONLY) prints the rule's drawings as one sheet, white on black.
glyphs = LC_ALL=C awk -v width=$1 -v height=$2 -v baseline=$3 -v margin=$4 -v only='$5' -f common/font.awk $(filter %.txt,$^)
plain_ink = convert pbm:- -transparent black $(PNG) PNG8:$@
# The ink dims towards the foot of each line, inside a dark outline.
outlined_ink = convert pbm:- -colorspace sRGB -write mpr:ink \
	-fx 'u ? min(1, 1.28 - 0.04 * (j % 18)) : 0.08' \
	\( mpr:ink -morphology Dilate Square:1 \) -alpha off -compose CopyOpacity -composite $(PNG) PNG32:$@

$(STANDARD)/font.png: standard/font.txt standard/accents.txt common/font.awk
	$(call glyphs,8,12,10,0) | $(plain_ink)

$(STANDARD)/font-more.png: standard/font.txt common/font.awk
	$(call glyphs,10,12,10,0,$(MORE_GLYPHS)) | $(plain_ink)

$(STANDARD)/font-large.png: standard/font.txt standard/font-large.txt standard/accents.txt common/font.awk
	$(call glyphs,14,18,14,1) | $(outlined_ink)

$(STANDARD)/font-large-more.png: standard/font.txt standard/font-large.txt common/font.awk
	$(call glyphs,16,18,14,1,$(MORE_GLYPHS)) | $(outlined_ink)

$(STANDARD)/%.wav: standard/sounds.sh common/sound.sh
	$< $* $@

$(STANDARD)/logo.png: $(STANDARD)/font-large.png standard/logo.sh standard/logo.pov $(STUDIO)
	standard/logo.sh $< $@
