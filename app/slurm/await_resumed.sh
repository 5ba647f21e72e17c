# shellcheck shell=sh
# Runs sinfo once the nodes respond, or after five seconds. Slurm marks a resumed node as not responding until
# it has asked it, which takes about a second.
#   $1   the nodes, as a host list
#   $2…  sinfo's arguments

nodes=$1
shift
for _ in 1 2 3 4 5; do
    sleep 1
    [ -n "$(sinfo --noheader --all --Node --dead --nodes="$nodes" --format=%N)" ] || break
done
exec sinfo "$@"
