# shellcheck shell=bash
# Has an interactive login shell run a command. bash and csh close the descriptors that they inherit, so all
# passes through a private folder, whose name replaces the token in the four texts for the shells.
# shellcheck disable=SC2034 # Those are read by name.
token=$1 size=$2 seconds=$3 search=$4 enter=$5 posix=$6 csh=$7 fish=$8 terminal='' typed=''
fail() { echo "gresdeck-login: $1" >&2; cat "$dir/terminal" >&2 2>/dev/null; exit 125; }
hang_up() {
    [[ $terminal ]] || return
    kill -HUP -- "-$(<"$dir/pid")"; kill -KILL "$terminal"; wait "$terminal"; terminal=''
} 2>/dev/null
line_for() {
    case $1 in
    *csh) echo " unset savehist; source $dir/csh; exit" ;;
    *fish) echo " source $dir/fish; exit" ;;
    *) echo " . $dir/posix; unset HISTFILE; exit" ;;
    esac
}
# Nothing is typed but to a shell without arguments: csh, or one to which the profile has switched.
type_at_prompt() {
    local stat words prompt='^(-|[^ ]*/)?(bash|zsh|t?csh|fish|ksh)( -[il]+| --login)*$'
    # shellcheck disable=SC2086 # The fields become arguments.
    stat=$(<"/proc/$(<"$dir/pid")/stat") && set -- ${stat##*) } || return
    words=$(xargs -0 <"/proc/$(($6 > 0 ? $6 : $3))/cmdline")
    [[ $words =~ $prompt ]] && line_for "${BASH_REMATCH[2]}" >&3
} 2>/dev/null

dir=$(mktemp -d /dev/shm/gresdeck.XXXXXXXX 2>/dev/null || mktemp -d /tmp/gresdeck.XXXXXXXX) || fail input
trap 'hang_up; rm -rf "$dir"' EXIT
for name in enter posix csh fish; do echo "${!name//$token/$dir}" >"$dir/$name" || fail input; done
for name in $search; do
    [[ ${!name} ]] && printf '%s=%q\n' "$name" "${!name}"
done >"$dir/paths"
# shellcheck disable=SC2016 # The login shell expands it.
sed -i 's/^PATH=/&"$PATH":/; s/^/export /' "$dir/paths"
sed 's/^export \([A-Z_]*\)=/setenv \1 /' "$dir/paths" >"$dir/paths.csh"
line_for "$SHELL" >"$dir/line"
# A broken connection looks like the end of the input.
{ cat >"$dir/input" && (($(wc -c <"$dir/input") == size)) && mkfifo "$dir/keys"; } || fail input

exec 3<>"$dir/keys" 4> >(exec tail -c 1000 >"$dir/terminal" 2>/dev/null)
shell=(env -i "$BASH" --norc "$dir/enter" "$dir" "$PPID")
# The shell gets a terminal, if anything here can give it one.
if type script &>/dev/null; then start=(script -qfc "exec ${shell[*]}" /dev/null)
elif python3 -ISc 'import pty' 2>/dev/null; then start=(python3 -ISc 'import pty, sys; pty.spawn(sys.argv[1:])' "${shell[@]}")
else start=(setsid "${shell[@]}"); fi
SHELL=/bin/sh "${start[@]}" <&3 >&4 2>&4 3<&- 4>&- &
terminal=$!
exec 4>&-

# Whoever creates "started" first decides whether the command runs: the shell, or the deadline.
SECONDS=0 why=ended checked=0
while [[ ! -s $dir/status ]] && kill -0 $terminal 2>/dev/null; do
    ((SECONDS > seconds)) && mkdir "$dir/started" 2>/dev/null && why=late && break
    [[ $typed ]] || ! type_at_prompt || typed=1
    # A pager or tset that the profile starts would ask about the unknown terminal.
    ((checked < SECONDS)) && [[ -s $dir/pid ]] && checked=$SECONDS &&
        pkill -s "$(<"$dir/pid")" -x 'less|tset|reset' 2>/dev/null
    sleep 0.05
done
# The shell gets a second to log out, since a profile may clean up then.
for _ in {1..20}; do [[ -s $dir/status ]] && kill -0 $terminal 2>/dev/null && sleep 0.05; done
[[ $why = ended ]] && ! mkdir "$dir/started" 2>/dev/null && why=''
[[ -s $dir/status && $why = ended ]] && why=unready
hang_up
if [[ ! $why ]]; then
    [[ -s $dir/status ]] || fail lost
    cat "$dir/output"; cat "$dir/errors" >&2; exit "$(<"$dir/status")"
fi
for _ in {1..20}; do [[ -s $dir/terminal ]] || sleep 0.05; done
fail "$why"
