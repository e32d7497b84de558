# shellcheck shell=bash
# Bash completion for raycastle. It learns the commands and options from the program's --help.

# Adds to COMPREPLY what compgen finds for $current.
_raycastle_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current")
}

_raycastle_offer_games() {
  local folder game
  folder=$(dirname "$(realpath "$(type -P "$program")")")
  for game in "$folder"/{games,../share/raycastle/games}/*/game.xml; do
    game=${game%/game.xml}
    [[ -d $game && $game != */standard && $game != */shelf ]] && _raycastle_offer -W "${game##*/}"
  done
  _raycastle_offer -f
}

_raycastle() {
  local program=${1/#\~/$HOME} current=$2 previous=$3 commands command=play options value
  COMPREPLY=()
  # Bash makes three words of --option=value.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  commands=$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }') || return
  ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=${COMP_WORDS[1]}
  # An option and its value fill the first 24 columns.
  options=$("$program" "$command" --help 2>/dev/null | grep '^  -' | cut -c 3-24)
  value=$(awk -v option="$previous" '$1 == option { print $2 }' <<<"$options")
  case $value in
  DIR) _raycastle_offer -d ;;
  FILE | PATH) _raycastle_offer -f ;;
  GAME) _raycastle_offer_games ;;
  *'|'*) _raycastle_offer -W "${value//|/ }" ;;
  '')
    if [[ $current == -* ]]; then
      _raycastle_offer -W "$(cut -d ' ' -f 1 <<<"$options")"
    else
      ((COMP_CWORD > 1)) || _raycastle_offer -W "$commands"
      _raycastle_offer_games
    fi
    ;;
  esac
  return 0
}

complete -o filenames -F _raycastle raycastle
