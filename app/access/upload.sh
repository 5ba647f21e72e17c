# shellcheck shell=sh
# Stores its input whole or not at all. The statuses are those of transfer.cpp.
export LC_ALL=C
file=$1 name=$2 size=$3 mode=$(printf %o $((0$4 & ~0$(umask)))) may_replace=$5
exists() { printf %s "$file" >&2; exit 22; }

[ ! -d "$file" ] || file=${file%/}/$name
case $file in */) exit 23 ;; esac
if [ -e "$file" ]; then
    [ -f "$file" ] || exit 21
    [ -n "$may_replace" ] || exists
    file=$(readlink -f -- "$file") && mode=$(stat -c %a -- "$file") || exit
fi
folder=$(dirname -- "$file")
[ -d "$folder" ] || exit 23

part=$(mktemp -- "$folder/.gresdeck-XXXXXX") || exit
trap 'rm -f -- "$part"' EXIT
trap 'exit 1' HUP INT PIPE TERM
cat >"$part" || exit
# A broken connection looks like the end of the input.
[ "$(stat -c %s -- "$part")" = "$size" ] || exit 24
[ -n "$may_replace" ] || [ ! -e "$file" ] || exists
chmod "$mode" -- "$part"
mv -fT -- "$part" "$file"
