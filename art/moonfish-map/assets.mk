# Moonfish's maps are painted in the game's own folder. Only the basin's land and the crater's banks are worked out.
MOONFISH_MAPS := ../games/moonfish/maps

all: $(MOONFISH_MAPS)/basin-relief.png $(MOONFISH_MAPS)/basin-rocks.png $(MOONFISH_MAPS)/banks.png

$(MOONFISH_MAPS)/basin-relief.png $(MOONFISH_MAPS)/basin-rocks.png &: $(MOONFISH_MAPS)/basin.png moonfish-map/land.sh moonfish-map/land.awk
	moonfish-map/land.sh $< $(MOONFISH_MAPS)/basin-relief.png $(MOONFISH_MAPS)/basin-rocks.png

$(MOONFISH_MAPS)/banks.png: $(MOONFISH_MAPS)/ground.png moonfish-map/banks.sh
	moonfish-map/banks.sh $< $@
