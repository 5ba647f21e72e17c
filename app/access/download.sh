# shellcheck shell=sh
# Prints the size of the file $1, and then that many of its bytes. The statuses are those of transfer.cpp.
export LC_ALL=C
[ ! -d "$1" ] || exit 20
size=$(stat -Lc %s -- "$1") || exit
[ -f "$1" ] || exit 21
echo "$size"
exec head -c "$size" <"$1"
