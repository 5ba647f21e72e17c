# shellcheck shell=sh
# Runs the line $2 in the user's login shell, after the set-up line $1 if there is one.
exec 2>&1

# tcsh takes -l only as its sole argument, so the line goes to the shell's input. A site that sets Slurm up
# for bash alone still serves the users of other shells.
printf '%s\n' "${1:-true} && $2" | "$SHELL" -l || [ -n "$1" ] || printf '%s\n' "$2" | bash -l
exit 0
