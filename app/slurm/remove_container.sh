# shellcheck shell=sh
# Removes the container $1. Enroot would delete the files of one that is in use, and lists as stale one that
# it fails to recognise (and then lists again as <unknown>), one that is being unpacked, another user's, and
# on a shared disk, another node's.

# ActionRunner takes ": error: " for a failure, so the step can end with 0.
refuse() { printf '%s: error: %s\n' "$SLURMD_NODENAME" "$*" >&2; exit 0; }

# Enroot names its folder only in an error.
said=$(enroot remove -f .none 2>&1)
files=${said#*directory: }
files=${files%/*}/$1
[ -e "$files" ] || refuse "$files was not found"
[ "$(stat -Lc %u "$files")" = "$(id -u)" ] || refuse belongs to another user
case $(stat -fc %T "$files") in ext* | xfs | tmpfs | btrfs | overlayfs | zfs) ;; *) refuse is on a shared disk ;; esac
grep -qsx unsquashfs /proc/[0-9]*/comm && refuse may be running
list=$(enroot list -f 2>&1) || refuse "$list"
printf '%s\n' "$list" | name=$1 awk 'NF > 1 && ($1 == ENVIRON["name"] || $1 == "<unknown>") { exit 1 }' ||
    refuse may be running
said=$(enroot remove -f "$1" 2>&1) || refuse "$said"
