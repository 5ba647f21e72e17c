# shellcheck shell=sh
# Says whether the path $1 exists, and how full the file system is that holds it, or would.
export LC_ALL=C
if [ -e "$1" ]; then echo "there: $1"; else echo "missing: $1"; fi
path=$1
while [ ! -e "$path" ]; do path=$(dirname -- "$path"); done
df -hP -- "$path" || true
