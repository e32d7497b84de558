# Turns the room's plan into a picture with a pixel for each letter, in the colours of its game.xml.
BEGIN {
  color["."] = "255 255 255"; color["#"] = "128 128 128"; color["O"] = "255 255 0"
  color["R"] = "255 0 0"; color["G"] = "0 255 0"; color["B"] = "0 0 255"
  color["V"] = "128 0 255"; color["P"] = "255 0 255"; color["D"] = "0 255 255"
}
{ rows[NR] = $0 }
END {
  print "P3", length(rows[1]), NR, 255
  for (y = 1; y <= NR; y++)
    for (x = 1; x <= length(rows[y]); x++) print color[substr(rows[y], x, 1)]
}
