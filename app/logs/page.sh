# shellcheck shell=sh
# Prints the size of the file $1, and $3 bytes from offset $2. Unlike stat, wc makes NFS ask its server.
wc -c <"$1" || exit
exec dd bs=256K iflag=skip_bytes,count_bytes skip="$2" count="$3" status=none <"$1"
