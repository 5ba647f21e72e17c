# shellcheck shell=bash disable=SC2016
# log_in USER COMMAND…: runs the command with the rights, home and variables of a login. USER may be empty.
# su and runuser would stay as the parent and keep signals to themselves, and would run the site's login scripts
# for every command.
account=$(getent passwd "${1:-$EUID}") || { echo "gresdeck: no user ${1:-$EUID}" >&2; exit 1; }
IFS=: read -r name _ uid gid _ home shell <<<"$account"
shift

# The container's other variables stay behind: they can hold secrets, and sbatch would copy them into the job.
kept=() become=()
while IFS= read -r line; do
    [[ $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]] && kept+=("${line//\"/}")
done 2>/dev/null </etc/environment
for key in PATH LD_LIBRARY_PATH SLURM_CONF SLURM_CONF_SERVER; do [[ ${!key} ]] && kept+=("$key=${!key}"); done

if ((uid != EUID)); then
    become=(setpriv --reuid="$uid" --regid="$gid" --init-groups)
    [[ -t 0 ]] && chown "$uid" "$(tty)" 2>/dev/null
fi
exec "${become[@]}" env -i "${kept[@]}" HOME="$home" USER="$name" LOGNAME="$name" SHELL="${shell:-/bin/sh}" \
    sh -c 'cd 2>/dev/null || cd /; exec "$@"' sh "$@"
