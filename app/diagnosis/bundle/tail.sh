# shellcheck shell=sh
# The last lines that match, of what the command after the first three arguments prints.
lines=$1 bytes=$2 pattern=$3 && shift 3
"$@" | LC_ALL=C grep -aE -e "$pattern" | tail -c "$bytes" | tail -n "$lines"
