# shellcheck shell=bash disable=SC2034
# The start of the status wrapper, which wrapper_terminal.sh or wrapper_pipes.sh continues. $0 is its token.

# $2 is the watchdog's process ID and token. Without that process, this is a new pod under the old name.
[[ ! $2 ]] || grep -qsF "${2#* }" "/proc/${2% *}/cmdline" || { echo "gresdeck: replaced" >&2; exit 1; }
[[ -t 0 ]] && modes=$(stty -g) && stty -icanon -echo
printf '\035%s%s\n' "$0" $$
# The command comes as input, because kubectl puts arguments in a URL, whose length proxies limit.
read -r -t 60 line || exit
