# Prints what bash offers for a line, which it parts into words as readline does.
source completion/pick.bash
COMP_WORDBREAKS=' ='
read -ra COMP_WORDS <<<"${1//=/ = }"
[[ $1 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_pick_complete
[[ ${#COMPREPLY[@]} == 0 ]] && COMPREPLY=(*.toml) # as "complete -o default" asks
printf '%s\n' "${COMPREPLY[@]}"
