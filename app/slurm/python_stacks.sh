# shellcheck shell=sh
# Process and thread numbers are left out, so that healthy nodes print the same.
# The user sees this as one line, so each command ends with a semicolon.
status=0;
for pid in $(ps -o pid=,args= -p "$JOB_PIDS" | awk '$2 ~ /python/ { print $1 }'); do
    dump=$(py-spy dump --nonblocking --pid "$pid") || status=$?;
    printf '%s\n' "$dump" | sed -E 's/^(Process|Thread) [0-9A-Fx]+/\1/';
done;
exit $status
