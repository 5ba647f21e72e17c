# shellcheck shell=sh disable=SC2086
# Prints the time that a credential gets, but never the credential. Only auth/slurm has those sockets.
ls /run/slurm*/sack.socket $SLURM_SACK_SOCKET 2>/dev/null
{ munge -n | unmunge; } 2>/dev/null || date '+Time: %F %T %z (%s)'
