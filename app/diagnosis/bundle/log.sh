# shellcheck shell=sh
# $1 is the file, $2 and $3 the most lines and bytes, and $4 a pattern to look for in the last $5 bytes.
# Reading a pipe would take the output away from its real reader.
export LC_ALL=C
if [ -e "$1" ] && [ ! -f "$1" ]; then echo "$1: not a regular file" >&2; exit 1; fi
head -c 1 -- "$1" >/dev/null || exit
if [ -n "$4" ]; then tail -c "$5" -- "$1" | grep -aE -e "$4" | tail -c "$3"; else tail -c "$3" -- "$1"; fi | tail -n "$2"
