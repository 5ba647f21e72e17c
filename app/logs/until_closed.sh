# shellcheck shell=sh
# until_closed FILE PROGRAM… runs the program until our input closes, and exits with its status. It would
# otherwise stay until it next prints. With a FILE, it is also ended if that file system stops answering.
until_closed() {
    watched=$1 watcher=''
    shift
    exec 3<&0
    "$@" &
    child=$!
    if [ -n "$watched" ]; then
        while { sleep 5 && kill -0 $child; } 2>/dev/null; do
            await "$watched" || { kill $child; break; }
        done >/dev/null &
        watcher=$!
    fi
    { read -r _ <&3; kill $child; } >/dev/null 2>&1 &
    wait $child
    status=$?
    kill $! $watcher 2>/dev/null
    exit $status
}
