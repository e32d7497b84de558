# The games that the editor starts from. Each has the files of the shelf's that its XML names, a map's image for each
# plan here (common/paint.awk explains a plan), and a cover.
TEMPLATES := ../games/templates
RAYCASTLE ?= ../build/raycastle

# Where each cover is taken from.
COVER_empty := 22.6,17,155
COVER_shooter := 15.3,12.7,92
COVER_story := 15.7,19.7,80

.PHONY: templates
all: templates

# $(call take_cover,GAME AND PLACE)
take_cover = $(RAYCASTLE) shot $1 --size 1440x810 -o $@ && shelf/squeeze.sh 48 $@ $@ -resize 480x270

# $(call template_game,NAME,FILES,MAPS)
define template_game
templates: $(TEMPLATES)/$1/cover.png

$(2:%=$(TEMPLATES)/$1/%): $(TEMPLATES)/$1/%: ../games/shelf/%
	install -D -m 644 $$< $$@

$(TEMPLATES)/$1/maps/%.png: templates/$1/%.txt common/paint.awk $(TEMPLATES)/$1/game.xml
	awk -v layer=tile -f common/paint.awk $(TEMPLATES)/$1/game.xml $$< | convert txt:- $(PNG) PNG32:$$@

$(TEMPLATES)/$1/cover.png: $(addprefix $(TEMPLATES)/$1/,game.xml $2 $3) shelf/squeeze.sh
	$$(call take_cover,$(TEMPLATES)/$1 --at $$(COVER_$1))
endef

template_files = $(sort $(shell grep -oE '(textures|sprites|skies|sounds|music)/[a-z-]+\.[a-z]+' $(TEMPLATES)/$1/game.xml))
template_maps = $(patsubst templates/$1/%.txt,maps/%.png,$(wildcard templates/$1/*.txt))
$(foreach name,empty shooter story,\
  $(eval $(call template_game,$(name),$(call template_files,$(name)),$(call template_maps,$(name)))))

# The covers of the games that can be remixed.
templates: $(patsubst %,$(TEMPLATES)/covers/%.png,starter brimstone moonfish lighthouse)

$(TEMPLATES)/covers/starter.png: ../games/starter/game.xml shelf/squeeze.sh
	$(call take_cover,../games/starter)

$(TEMPLATES)/covers/%.png: ../games/%/screens/title.png shelf/squeeze.sh
	shelf/squeeze.sh 64 $@ $< -resize 480x270^ -gravity center -extent 480x270
