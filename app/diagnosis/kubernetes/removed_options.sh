# shellcheck shell=sh disable=SC2015
# $1 is where the controller has slurm.conf, and $2 a pattern. scontrol shows only the options that its release
# still has, so this reads the files. It prints the names that match and none of their values, one of which is
# a password.
pattern=$2
scan() (
    [ -f "$1" ] && [ -r "$1" ] && [ "$2" -lt 5 ] || { echo "unread $1"; exit; }
    echo "file $1"
    sed 's/#.*//' "$1" | grep -n -o -i -E "$pattern"
    sed 's/#.*//' "$1" | awk 'tolower($1) == "include" { print $2 }' | while read -r name; do
        case $name in /*) ;; *) name=${1%/*}/$name ;; esac
        for file in $name; do scan "$file" $(($2 + 1)); done
    done
)
for file in "$SLURM_CONF" "$1" /etc/slurm/slurm.conf /etc/slurm-llnl/slurm.conf /run/slurm/conf/slurm.conf; do
    [ ! -r "$file" ] || { scan "$file" 0; exit 0; }
done
echo "slurm.conf was not found, or cannot be read." >&2
exit 1
