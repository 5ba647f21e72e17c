# shellcheck shell=sh disable=SC2020
# Searches the last $2 bytes of the log $1. It follows base/await_file_system.sh.
most=$2 gap=$3 noise=$4 sieve=$5 thin=$6

# Prints "PRESENCE SIZE WRITTEN NOW BLOCKS FREE FILESYSTEM". Reading a pipe would rob its real reader.
export LC_ALL=C
await "$1" || exit
file=$1 folder=$(dirname -- "$1")
if ! problem=$(ls -dL -- "$file" 2>&1); then
    case $problem in *'No such file'* | *'Not a directory'*) ;; *) echo "$problem" >&2; exit 1 ;; esac
    presence=no-file
    [ -w "$folder" ] || presence=closed-folder
    [ -d "$folder" ] || presence=no-folder
    while [ ! -e "$folder" ]; do folder=$(dirname -- "$folder"); done
    exec stat -f -c "$presence 0 0 0 %b %a %T" -- "$folder"
fi
[ -f "$file" ] || { echo "$file: not a regular file" >&2; exit 1; }
size=$(wc -c <"$file") || exit
stat -f -c "there $size $(stat -L -c %Y -- "$file") $(date +%s) %b %a %T" -- "$file"

# Prints "PROGRESS LINE" for the suspects, "PROGRESS ." at their end, and then the last lines as they are.
# Each state of a progress bar becomes a line.
lines() { tail -c "$1" -- "$file" | tr -s '\r\0' '\n\n' | cut -c -500; }
{ lines "$most"; printf '\n%s\n' gresdeck-end; } | nice grep -avP "^(?=$noise)(?!.*(?:$sieve))" |
    nice grep -anP "$sieve|^gresdeck-end$" | awk -v gap="$gap" "$thin" | tail -n 1000
lines 65536 | tail -n 12
