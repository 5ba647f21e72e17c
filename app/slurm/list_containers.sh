# shellcheck shell=sh
# Prints Enroot's list, and then "own PID SYSTEM" for each process in it that belongs to job $1.
echo "node $SLURMD_NODENAME"
command -v enroot >/dev/null || { echo absent; exit 0; }
list=$(enroot list -f 2>&1) || { printf 'failed %s\n' "$list"; exit 0; }
printf '%s\n' "$list" | sed 's/^/row /'

has() { tr '\0' '\n' <"/proc/$1/environ" | grep -qx "$2"; }

# The first process of a fresh container's step has the name that we gave the step.
is_fresh() {
    has "$1" 'SLURM_JOB_NAME=gresdeck-fresh-.*' && return
    parent=$(sed -n 's/^PPid:[[:space:]]*//p' "/proc/$1/status")
    [ "${parent:-0}" -gt 1 ] && is_fresh "$parent"
}

# Slurm may have lost track of a process, which is then known by its variables. In a heterogeneous job,
# those have the leader's ID.
is_the_jobs() {
    echo "$tracked" | grep -q "^$1 " ||
        { has "$1" "SLURM_JOB_ID=$SLURM_JOB_ID" && has "$1" "SLURMD_NODENAME=$SLURMD_NODENAME"; }
}

tracked=$(scontrol listpids "$1" 2>/dev/null)
for pid in $(printf '%s\n' "$list" | awk '{ print /^ / ? $1 : $2 }'); do
    if true <"/proc/$pid/environ" && ! is_fresh "$pid" && is_the_jobs "$pid"; then
        echo "own $pid $(timeout 5 enroot exec "$pid" cat /etc/os-release </dev/null | sed -n 's/^PRETTY_NAME=//p')"
    fi
done 2>/dev/null
exit 0
