#!/usr/bin/env bash
# man_page.sh PROGRAM FILE writes the manual page, from what the program's --help says.
set -euo pipefail
raycastle=$1

# Paragraphs 2 to 5 are the commands, what a GAME is, the options, and the exit status.
paragraph() {
  "$raycastle" "${@:2}" --help | awk -v RS= "NR == $1"
}

commands() {
  local name operands about
  paragraph 2 | while read -r name operands && read -r about; do
    printf '.TP\n\\fB%s\\fR %s\n%s\n.br\nOptions:\n' "$name" "$operands" "$about"
    paragraph 4 "$name" | awk '$1 !~ /^--(help|version)$/ { print $1 }' | paste -sd ' '
  done
}

# An option and its value fill the first 24 columns.
options() {
  paragraph 4 | awk '{
    split(substr($0, 1, 24), head)
    printf ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", head[1], head[2], substr($0, 25)
  }'
}

page=$(
  cat <<END
.TH RAYCASTLE 6 "" "$("$raycastle" --version)"
.nh
.ad l
.SH NAME
raycastle - play, make and publish raycasting games
.SH SYNOPSIS
.B raycastle
[\fICOMMAND\fR] [\fIGAME\fR] [\fIOPTION\fR]...
.SH DESCRIPTION
raycastle plays its own games, games made of images and XML, and Wolfenstein 3D from your own files.
.PP
$(paragraph 3)
.SH COMMANDS
$(commands)
.SH OPTIONS
$(options)
.SH EXIT STATUS
$(paragraph 5)
.SH FILES
.TP
.IR \$XDG_CONFIG_HOME/raycastle ", or " ~/.config/raycastle
Settings.
.TP
.IR \$XDG_DATA_HOME/raycastle ", or " ~/.local/share/raycastle
Saves and all else that it keeps.
.TP
.IR ~/Documents/raycastle ", or " ~/raycastle-games
Games that were started in the editor, and what it has published.
.SH ENVIRONMENT
.TP
.BR VISUAL ", " EDITOR
The text editor in which the editor opens XML and Lua, if it has a window of its own.
.SH SEE ALSO
The manual for players, makers and programmers, in
.I share/doc/raycastle
below the folder that raycastle is installed in.
END
)
echo "${page//-/\\-}" >"$2"
