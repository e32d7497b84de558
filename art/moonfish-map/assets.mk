# Moonfish's map is painted in the game's own folder. Only its river banks are worked out.
all: ../games/moonfish/maps/banks.png

../games/moonfish/maps/banks.png: ../games/moonfish/maps/ground.png moonfish-map/banks.sh
	moonfish-map/banks.sh $< $@
