# The README's and the site's pictures of the games: frames of 1920x1080, halved. They are made only by `make pictures`.
PICTURES := ../docs/pictures

VIEW_brimstone := brimstone
VIEW_galleries := brimstone --map galleries --at 22,25.3,90,4.5 --pitch 5
VIEW_moonfish := moonfish
VIEW_lighthouse := lighthouse --at 21.8,55.2,80 --pitch 8

.PHONY: pictures
pictures: $(patsubst %,picture-of-%,brimstone galleries moonfish lighthouse)

picture-of-%:
	../build/raycastle shot ../games/$(VIEW_$*) --size 1920x1080 -o $(PICTURES)/$*.png
	convert $(PICTURES)/$*.png -scale 50% $(PNG) $(PICTURES)/$*.png
	pngquant --speed 1 --strip --force --output $(PICTURES)/$*.png $(PICTURES)/$*.png
