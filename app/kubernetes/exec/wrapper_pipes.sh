# shellcheck shell=bash disable=SC2154
# Runs $line, and ends both streams with the token and its exit status. With "raw" as $1, only the errors.

# The runtime's pipes never break, and would block a writer for ever, so a hang-up breaks pipes of our own.
exec 5> >(exec cat >&2); pipes=$! && exec 2>/dev/null
exec 4> >(exec cat 5>&-); pipes+=" $!"
exec 3< <(exec cat 4>&- 5>&-); input=$!
trap 'kill $pipes $input $rest; exit' HUP
(trap - INT QUIT; exec "$SHELL" -c "$line") <&3 >&4 2>&5 3<&- 4>&- 5>&- &
wait $!; status=$?
kill $input
[[ $1 == raw ]] || printf '\036%s%s\n' "$0" $status >&4
printf '\036%s%s\n' "$0" $status >&5
# kubectl can lose the last output of a command that exits, so with "stay" as $1 this waits for its hang-up.
[[ $1 != stay ]] || { sleep 30 & rest=$!; wait $rest; }
