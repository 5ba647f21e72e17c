# shellcheck shell=sh
# Lists the processes that are in uninterruptible sleep. Any process that touches a disk is so for a moment,
# so this looks twice. Our own ID keeps the list from being empty.
sleepers=$(ps -eo stat,pid | awk '/^D/ { printf "," $2 }')
sleep 2
ps -o stat,pid,user,etime,wchan:24,comm -p "$$$sleepers"
