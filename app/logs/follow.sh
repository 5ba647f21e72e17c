# shellcheck shell=sh
# Follows the file $1 from its last MiB. If it is at most 16 MiB behind, it resumes $3 bytes before offset $2.
size=$(wc -c 2>/dev/null <"$1") || size=0
from=$((size > 1048576 ? size - 1048576 : 0))
if [ -n "$2" ] && [ "$2" -le "$size" ] && [ $((size - $2)) -le 16777216 ]; then from=$(($2 - $3)); fi
echo "$from $size ${problem:+missing}"
until_closed "$1" tail -c "+$((from + 1))" -F -- "$1"
