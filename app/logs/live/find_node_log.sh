# shellcheck shell=sh
# $1 is the log's file, if any, and $2 is journalctl's option for it. Prints how it can be read, the file's
# real name, and then any errors.
export LC_ALL=C
file=$(printf %s "$1" | sed "s/%[hn]/$(uname -n | cut -d. -f1)/g")
if [ "$2" = --dmesg ]; then
    problem=$(dmesg 2>&1 >/dev/null) && way='dmesg'
elif [ -n "$file" ]; then
    problem=$(head -c 1 -- "$file" 2>&1 >/dev/null) && way='file'
fi
[ -n "$way" ] || [ -z "$(journalctl --quiet --lines=1 "$2" 2>/dev/null)" ] || way=journal
printf '%s\n' "$way" "$file" "$problem"
[ -n "$way" ] || journalctl --lines=1 "$2" 2>&1
exit 0
