# The editor's shelf. It is part of the editor's page, so every byte counts, except in a file that is the same as one
# of the starter's or the standard ones.
SHELF := ../games/shelf

.PHONY: shelf
all: shelf

# $(call shelf_copy,FILE,SOURCE,COLOURS) takes a file of another game, as it is unless colours are given.
define shelf_copy
shelf: $(SHELF)/$1
$(SHELF)/$1: ../games/$2
	$(if $3,shelf/squeeze.sh $3 $$@ $$<,install -D -m 644 $$< $$@)
endef
# $(call shelf_take,FOLDER,SOURCE FOLDER,EXTENSION,NAMES,COLOURS) takes several. A name is OURS=THEIRS where those differ.
shelf_take = $(foreach pair,$4,\
  $(eval $(call shelf_copy,$1/$(firstword $(subst =, ,$(pair))).$3,$2/$(lastword $(subst =, ,$(pair))).$3,$5)))

$(call shelf_take,textures,starter/art,png,stone mossy-stone=stone-moss banner=stone-banner stained-glass=stone-window \
  brick panelling=wood bookshelf flagstones beams carpet vault planks grass ripples=water door gold-door=door-gold \
  jamb secret-wall=stone-secret ladder)
$(call shelf_take,textures,brimstone/textures,png,mossy-slate=slate-mossy gargoyle=slate-gargoyle skulls=slate-ossuary \
  molten-rock=rock-molten bars=grate)
$(call shelf_take,textures,brimstone/textures,png,boards=wood slate rock cobbles=floor-cobbles cinders=floor-cinders \
  slate-vault=ceiling-slate,20)
$(call shelf_take,textures,moonfish/textures,png,hull porthole=hull-porthole)
$(call shelf_take,textures,moonfish/textures,png,cliff deck,20)
$(call shelf_take,skies,starter/art,png,dusk=sky)
$(call shelf_take,sprites,starter/art,png,gold-key=key potion gem chalice barrel table armour potted-tree=plant \
  brazier=lamp chandelier)
$(call shelf_take,sprites,standard/template/art,png,slime)
$(call shelf_take,sprites,brimstone/sprites,png,fireball spark=bolt potion-case=health-large coins=treasure-coins \
  chest=treasure-chest sword-item=pickup-cleaver shotgun-item=pickup-shotgun shells=ammo-shells crates tombstone bones \
  torch lantern candles)
$(call shelf_take,sprites,moonfish/sprites,png,cargo=crates crystals)
$(call shelf_take,sounds,starter/sounds,wav,locked key coins=pickup)
$(call shelf_take,sounds,standard/template/sounds,wav,door pickup zap growl splat)
$(call shelf_take,sounds,brimstone/sounds,ogg,switch rumble=push fanfare=secret teleport swish=cleaver gunshot=shotgun \
  explosion ouch=player-pain $(foreach monster,imp demon skull warlock,$(monster)-alert $(monster)-death))
$(call shelf_take,sounds,moonfish/sounds,ogg,splash)

# The shelf's own scenes are drawn as Brimstone's are, and then given fewer colours.
shelf_files = $(patsubst %,$(SHELF)/$2/%.png,$(subst _,-,$(shell sed -n 's/^.macro Draw_\([a-z_]*\).*/\1/p' $1)))

define shelf_scene
shelf: $2
$2: $1 $(STUDIO) brimstone/draw.sh shelf/squeeze.sh $(wildcard brimstone/parts/*.inc starter/*.inc)
	brimstone/draw.sh $1 $$@
	shelf/squeeze.sh $$(or $$(COLOURS),32) $$@ $$@ $$(CUT)
endef
$(foreach kind,textures sprites skies,$(foreach scene,$(wildcard shelf/$(kind)/*.pov),\
  $(eval $(call shelf_scene,$(scene),$(call shelf_files,$(scene),$(kind))))))
$(SHELF)/skies/%.png: COLOURS := 64
$(SHELF)/skies/day.png: CUT := -chop 0x152 # where it is all of one blue
$(patsubst %,$(SHELF)/textures/%.png,switch exit cottage-window console): COLOURS := 64
$(SHELF)/sprites/%.png: COLOURS := 48
$(patsubst %,$(SHELF)/textures/%.png,earth sand snow hedge roof pillar): COLOURS := 16

# Larger pictures are made smaller.
shelf: $(patsubst %,$(SHELF)/sprites/%.png,imp demon skull warlock sword shotgun boulder wand)
shelf: $(SHELF)/textures/lava.png $(SHELF)/skies/fire.png

$(patsubst %,$(SHELF)/sprites/%.png,imp demon skull warlock): $(SHELF)/sprites/%.png: \
  ../games/brimstone/sprites/%.png ../games/brimstone/sprites/%-death.png shelf/monster.sh shelf/squeeze.sh
	shelf/monster.sh $(filter %.png,$^) $@

$(SHELF)/sprites/sword.png: ../games/brimstone/sprites/cleaver.png shelf/squeeze.sh
	shelf/squeeze.sh 48 $@ $< -resize 1728x130!

$(SHELF)/sprites/shotgun.png: ../games/brimstone/sprites/shotgun.png shelf/squeeze.sh
	shelf/squeeze.sh 48 $@ $< -resize 1728x130!

$(SHELF)/sprites/boulder.png: ../games/moonfish/sprites/boulder.png shelf/squeeze.sh
	shelf/squeeze.sh 24 $@ $< -resize x80 -modulate 90,50

$(SHELF)/textures/lava.png: ../games/brimstone/textures/lava.png shelf/squeeze.sh
	shelf/squeeze.sh 24 $@ $< -scale 50%

$(SHELF)/skies/fire.png: ../games/brimstone/textures/sky-fire.png shelf/squeeze.sh
	shelf/squeeze.sh 48 $@ $< -scale 50%

# The template's wand, at twice the size.
$(SHELF)/sprites/wand.png: template/wand.pov $(STUDIO) shelf/squeeze.sh
	common/shoot.sh sprite $< $@ 3 2
	shelf/squeeze.sh 48 $@ $@

# Music is in mono.
shelf: $(patsubst shelf/%.score,$(SHELF)/%.ogg,$(wildcard shelf/music/*.score))
$(SHELF)/music/%.ogg: shelf/music/%.score common/record.sh common/band.awk
	common/record.sh $< $@ 1

shelf: $(SHELF)/maps/lawn.png
$(SHELF)/maps/lawn.png: $(SHELF)/tiles.xml
	convert -size 3x3 xc:"$$(sed -n 's/.*<tile name="grass" color="\([^"]*\)".*/\1/p' $<)" $(PNG) PNG32:$@
