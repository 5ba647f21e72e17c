# shellcheck shell=sh disable=SC2317
# hangup_guard ON_HANGUP TERMINAL COMMAND…: shields the command from SIGHUP and SIGPIPE, and runs the script
# ON_HANGUP instead. TERMINAL is empty where there is none. This shell stays as the session's leader, so that a
# terminal's hang-up reaches it and not the command.
on_hangup=$1 has_terminal=$2
shift 2

# The hang-up may come before the command has started what the script is to end, so it gets a few tries.
hang_up() {
    trap '' HUP; exec >/dev/null 2>&1
    for pause in 2 4 8 16 0; do
        eval "$on_hangup"
        sleep $pause; kill -0 "$child" || break
    done
    wait "$child"
}

# Both streams pass through a reader that goes on once nobody listens. Descriptor 5 carries the exit status.
drained() {
    { { { { "$@" 2>&1 >&4 4>&- 5>&- 6>&-; echo $? >&5; } | { cat; cat >/dev/null; } >&2; } 4>&1 |
        { cat; cat >/dev/null; } >&6; } 5>&1 | { read -r status; cat; exit "$status"; }; } 6>&1
}

exec 3<&0
trap hang_up HUP
if [ "$has_terminal" ]; then "$@" <&3 & else drained "$@" <&3 & fi
child=$!

# Without a terminal there is no hang-up, so this makes one when sshd, our parent, is gone. sshd notices a dead
# link only when it has something to send, so a terminal gets a NUL, which it ignores, every ten seconds.
{ n=0; kill -0 $PPID && { while kill -0 $PPID; do
    kill -0 $$ || exit; [ $((n += 1)) -lt 5 ] || { n=0; [ ! -t 3 ] || printf '\0' >&3; }; sleep 2 3<&-
done; kill -HUP $$; }; } >/dev/null 2>&1 &

# One channel of a connection can close while sshd lives on. GNU tail notices that without writing to it.
if [ ! "$has_terminal" ] && [ "$on_hangup" ]; then
    { tail -s 0.1 --pid=$$ -f /dev/null; [ $? != 141 ] || kill -HUP $$; } 2>/dev/null 3<&- &
fi
wait $child
