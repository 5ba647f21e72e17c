# shellcheck shell=sh
# Ends the script unless the file $1 can be read, or is missing: that one is worth waiting for, and $problem
# is then not empty. It needs await.
export LC_ALL=C
await "$1" || exit
# Reading a pipe would take the output away from its real reader.
if [ -e "$1" ] && [ ! -f "$1" ]; then
    echo "not a regular file" >&2
    exit 1
fi
problem=$(head -c 1 -- "$1" 2>&1 >/dev/null)
case $problem in '' | *'No such file'*) ;; *) echo "$problem" >&2; exit 1 ;; esac
