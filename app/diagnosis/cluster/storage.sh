# shellcheck shell=sh disable=SC2016
# Takes "write" or "read", and the folders, of which the first is the home. Each line starts with a folder's
# number. A process that waits for a dead server may not die, so nothing waits for those that look. The file
# loses its name before it is written to, and its writer outlives the wait, so that none is left behind.
export LC_ALL=C
timeout -s KILL 6 true || exit
look='exec 2>&1
space=$(df -Pk -- "$2") && inodes=$(df -Pi -- "$2") || exit
echo "$space" | sed "1d; s/^/space /"
echo "$inodes" | sed "1d; s/^/inodes /"
[ "$1" = write ] && [ -d "$2" ] && { [ "$3" = 0 ] || [ -w "$2" ]; } || exit
timeout -s KILL 120 sh -Cc "$4" sh "$2/$(mktemp -u .gresdeck-XXXXXXXX)" && echo written'
write='{ rm -f -- "$1"; dd if=/dev/urandom bs=4096 count=1 conv=fsync status=none; } >"$1"'
mode=$1 number=0
shift
for folder; do
    { timeout -s KILL 6 sh -c "$look" sh "$mode" "$folder" $number "$write"; [ $? = 137 ] || echo 'done'; } \
        </dev/null | while IFS= read -r line; do printf '%s %s\n' $number "$line"; done &
    number=$((number + 1))
done 2>/dev/null | timeout 8 cat
exit 0
