# shellcheck shell=sh
# Prints the running steps of the jobs that the arguments name, and then the time in the form of a step.
# squeue misses the steps of a job that has its own step manager, since it never asks about one job alone.
for job; do
    steps=$(scontrol --oneliner show step "$job" 2>&1) && printf '%s\n' "$steps" && continue
    # A job may have no step, or have ended.
    case $steps in 'Job step '* | *'Invalid job id'*) continue ;; esac
    printf '%s\n' "$steps" >&2
    exit 1
done
echo "StepId=now StartTime=$(date +%s)"
