#pragma once

// What runs in a pod around our commands, in bash.
namespace gresdeck::kube::scripts {

// $1 is the user, if any. su and runuser would stay as the parent and keep signals to themselves, and would
// run the site's login scripts for every command. The container's other variables stay behind: they can hold
// secrets, and sbatch would copy them into the job.
constexpr char logIn[] =
    R"sh(account=$(getent passwd "${1:-$EUID}") || { echo "gresdeck: no user ${1:-$EUID}" >&2; exit 1; }
IFS=: read -r name _ uid gid _ home shell <<<"$account"
shift
kept=() become=()
while IFS= read -r line; do
    [[ $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]] && kept+=("${line//\"/}")
done 2>/dev/null </etc/environment
for key in PATH LD_LIBRARY_PATH SLURM_CONF SLURM_CONF_SERVER; do [[ ${!key} ]] && kept+=("$key=${!key}"); done
if ((uid != EUID)); then
    become=(setpriv --reuid="$uid" --regid="$gid" --init-groups)
    [[ -t 0 ]] && chown "$uid" "$(tty)" 2>/dev/null
fi
exec "${become[@]}" env -i "${kept[@]}" HOME="$home" USER="$name" LOGNAME="$name" SHELL="${shell:-/bin/sh}" \
    sh -c 'cd 2>/dev/null || cd /; exec "$@"' sh "$@")sh";

// The minder's $0 is its token. It runs nothing out of reach of the leash whose ticket is $2: a pod's
// successor can have its name. The line for the user's shell comes as input, because kubectl puts arguments
// in a URL, whose length proxies limit.
constexpr char greet[] =
    R"sh([[ ! $2 ]] || grep -qsF "${2#* }" "/proc/${2% *}/cmdline" || { echo "gresdeck: replaced" >&2; exit 1; }
[[ -t 0 ]] && modes=$(stty -g) && stty -icanon -echo
printf '\035%s%s\n' "$0" $$
read -r -t 60 line || exit
)sh";

// $1 is the language. The minder leads the terminal's session, and so must outlive the command: its going
// would hang srun up too.
constexpr char mindTerminal[] = R"sh(exec 2>/dev/null
export TERM=xterm-256color LANG=$1
stty "$modes"
trap : INT QUIT
trap 'kill -HUP $! || exit' HUP
(trap - INT QUIT; exec "$SHELL" -c "$line") <&0 2>&1 &
until wait $!; status=$?; ! kill -0 $!; do :; done
printf '\036%s%s\n' "$0" $status)sh";

// The runtime's pipes never break, and would hold a writer for ever, so a hang-up breaks pipes of our own.
// kubectl can lose the last output of a command that exits, so with "stay" as $1 the minder awaits its
// hang-up. With "raw", nothing is added to the output.
constexpr char mindPipes[] = R"sh(exec 5> >(exec cat >&2); pipes=$! && exec 2>/dev/null
exec 4> >(exec cat 5>&-); pipes+=" $!"
exec 3< <(exec cat 4>&- 5>&-); input=$!
trap 'kill $pipes $input $rest; exit' HUP
(trap - INT QUIT; exec "$SHELL" -c "$line") <&3 >&4 2>&5 3<&- 4>&- 5>&- &
wait $!; status=$?
kill $input
[[ $1 == raw ]] || printf '\036%s%s\n' "$0" $status >&4
printf '\036%s%s\n' "$0" $status >&5
[[ $1 != stay ]] || { sleep 30 & rest=$!; wait $rest; })sh";

// A process ID may have been used again, so the token is checked.
constexpr char watchdog[] = R"sh(declare -A held
hangup() { grep -qsF "$2" "/proc/$1/cmdline" && kill -HUP "$1"; }
trap '' PIPE
while read -r -t 900 verb pid token; do
    case $verb in
    hold) held[$pid]=$token ;;
    drop) hangup "$pid" "$token"; unset "held[$pid]" ;;
    *) echo ;;
    esac
done
for pid in "${!held[@]}"; do hangup "$pid" "${held[$pid]}"; done)sh";

// The arguments are the address, the port, and the marker that says it is open.
constexpr char tunnel[] = R"sh(LC_ALL=C
exec 3<>"/dev/tcp/$1/$2" || exit
printf %s "$3"
cat <&3 & down=$!
{ cat >&3 && kill $down; } <&0 >/dev/null 2>&1 &
wait $down; exit 0)sh";

} // namespace gresdeck::kube::scripts
