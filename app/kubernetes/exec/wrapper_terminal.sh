# shellcheck shell=bash disable=SC2154
# Runs $line on a terminal, with $1 as its language, and prints its exit status after the token.
exec 2>/dev/null
export TERM=xterm-256color LANG=$1
stty "$modes"
trap : INT QUIT
trap 'kill -HUP $! || exit' HUP
(trap - INT QUIT; exec "$SHELL" -c "$line") <&0 2>&1 &
# This shell leads the terminal's session, so it must outlive the command: its end would hang srun up too.
until wait $!; status=$?; ! kill -0 $!; do :; done
printf '\036%s%s\n' "$0" $status
