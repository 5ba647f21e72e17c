# shellcheck shell=sh
# Sends SIGHUP to the step of job $1 that is named $2.
# With a step manager, squeue lists none of srun's steps, and scontrol only those of a job that is named.
for step in $(scontrol --all --oneliner show step "$1" | sed -n "s/^StepId=\([^ ]*\) .* Name=$2 .*/\1/p"); do
    scancel --signal=HUP "$step"
done
