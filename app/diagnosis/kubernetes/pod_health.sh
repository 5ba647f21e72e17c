# shellcheck shell=sh disable=SC2013,SC3013
# Prints a pod's time, and a digest of its key. The key never leaves the pod. The digest is salted with $1, which
# no report shows, so that nobody can test guesses against it. A munge key counts only where munged runs: images
# hold unused ones.
echo "time $(date +%s)"
socket=/run/munge/munge.socket.2 kind=slurm.key key=/etc/slurm/slurm.key
[ ! -S $socket ] || kind=munge key=/etc/munge/munge.key
for name in $(grep -lx munged /proc/[0-9]*/comm 2>/dev/null); do
    named=$(tr '\0' '\n' <"${name%comm}cmdline" | sed -n -e 's/^--key-file=//p' -e '/^--key-file$/{n;p;}')
    [ ! -e "$named" ] || kind=munge key=$named
done
[ -f "$key" ] && [ -r "$key" ] || exit 0
echo "key $kind $({ echo "$1"; cat "$key"; } | sha256sum | cut -c1-12)"
[ $kind != munge ] || [ ! -S $socket ] || [ ! "$key" -nt $socket ] || echo "key is newer than munged"
