# The engine's own fonts, menu sounds and logo.
STANDARD := ../games/standard

.PHONY: standard
all: standard
standard: $(addprefix $(STANDARD)/,font.png font-large.png logo.png move.wav choose.wav back.wav)

# $(call glyphs,WIDTH,HEIGHT,BASELINE,MARGIN) prints the rule's drawings as one sheet, white on black.
glyphs = iconv -f UTF-8 -t ISO-8859-1 $(filter %.txt,$^) | \
	LC_ALL=C awk -v width=$1 -v height=$2 -v baseline=$3 -v margin=$4 -f common/font.awk

$(STANDARD)/font.png: standard/font.txt standard/accents.txt common/font.awk
	$(call glyphs,8,12,10,0) | convert pbm:- -transparent black $(PNG) PNG8:$@

# The ink dims towards the foot of each line, inside a dark outline.
$(STANDARD)/font-large.png: standard/font.txt standard/font-large.txt standard/accents.txt common/font.awk
	$(call glyphs,14,18,14,1) | convert pbm:- -colorspace sRGB -write mpr:ink \
		-fx 'u ? min(1, 1.28 - 0.04 * (j % 18)) : 0.08' \
		\( mpr:ink -morphology Dilate Square:1 \) -alpha off -compose CopyOpacity -composite $(PNG) PNG32:$@

$(STANDARD)/%.wav: standard/sounds.sh common/sound.sh
	$< $* $@

$(STANDARD)/logo.png: $(STANDARD)/font-large.png standard/logo.sh standard/logo.pov $(STUDIO)
	standard/logo.sh $< $@
