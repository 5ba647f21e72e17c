# shellcheck shell=sh disable=SC2013
# Prints the lines that load Pyxis, from the first plugstack.conf that exists and the files that it includes.
# $1 is PlugStackConfig, and $2 the file beside the controller's slurm.conf.
look() {
    grep -sH '^[[:space:]]*optional.*pyxis' "$1"
    [ "$2" -gt 3 ] || for file in $(sed -n 's/^[[:space:]]*include[[:space:]]//p' "$1"); do look "$file" $(($2 + 1)); done
}
for first in "$1" "${SLURM_CONF%/*}/plugstack.conf" "$2" /run/slurm/conf/plugstack.conf; do
    [ -f "$first" ] && cd "${first%/*}" && { look "$first" 0; break; }
done
true
