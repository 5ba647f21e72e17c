# shellcheck shell=sh
# Prints the full name of the folder $1 and a zero byte. Then a letter says of each further folder whether it
# is missing, read-only or writable.
reach "$1"
cd -- "$1" 2>/dev/null || exit 0
shift
for folder; do reach "$folder"; done
printf '%s\0' "$PWD"
for folder; do
    if [ ! -d "$folder" ]; then printf m; elif [ ! -w "$folder" ]; then printf r; else printf w; fi
done
