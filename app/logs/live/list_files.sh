# shellcheck shell=sh
# Prints "WRITTEN PATH" and a zero byte for the file $1, or if that is missing, for all that match $2.
await "$1" || exit
IFS=
# shellcheck disable=SC2086 # It is a pattern.
[ -e "$1" ] || set -- $2
[ $# = 0 ] || stat -L --printf '%Y %n\0' -- "$@" 2>/dev/null
exit 0
