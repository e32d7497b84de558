#!/bin/bash
# beam.sh FILE.png draws the lamp's two beams in half a turn, with a row for each frame. A sprite has hard edges,
# so the beams fade by leaving out more and more of their pixels.
set -euo pipefail

frames=12 width=640 height=100
# x is along the beam from the lamp, and y across it; a beam that points at the eye is short and wide.
glow="frame = floor(j / $height); reach = 0.08 + 0.92 * abs(cos(pi * frame / $frames));
      xx = abs(2 * i / w - 1) / reach; yy = abs(2 * (j % $height) / $height - 1) / (0.12 + 0.85 * xx);
      xx < 1 && yy < 1 ? 0.8 * (1 - xx) ^ 1.2 * (1 - yy * yy) : 0"
convert -size "${width}x$((frames * height))" xc:'#fff2c8' \( xc: -fx "$glow" -ordered-dither o4x4 \) \
    -alpha off -compose copy-opacity -composite -strip "PNG8:$1"
advpng --quiet --recompress -3 "$1"
