# shellcheck shell=bash
# tunnel ADDRESS PORT MARKER: prints the marker once the port is open, and then joins it to our streams.
LC_ALL=C
exec 3<>"/dev/tcp/$1/$2" || exit
printf %s "$3"
cat <&3 & down=$!
{ cat >&3 && kill $down; } <&0 >/dev/null 2>&1 &
wait $down; exit 0
