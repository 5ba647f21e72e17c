# shellcheck shell=bash
# Reads "hold PID TOKEN" and "drop PID TOKEN", and answers any other line as a ping. Hangs up a status wrapper
# when it is dropped, and all of them when the input ends or falls silent.
declare -A held
# A process ID may have been used again, so the token is checked.
hangup() { grep -qsF "$2" "/proc/$1/cmdline" && kill -HUP "$1"; }
trap '' PIPE
while read -r -t 900 verb pid token; do
    case $verb in
    hold) held[$pid]=$token ;;
    drop) hangup "$pid" "$token"; unset "held[$pid]" ;;
    *) echo ;;
    esac
done
for pid in "${!held[@]}"; do hangup "$pid" "${held[$pid]}"; done
