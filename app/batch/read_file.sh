# shellcheck shell=sh
# Prints + and at most $2 bytes of the file $1, or m if it is missing, or r if it may not be read.
reach "$1"
[ -f "$1" ] || exec printf m
[ -r "$1" ] || exec printf r
printf +
exec head -c "$2" <"$1"
