# shellcheck shell=sh
# Prints "STATE|REASON" of the job $1, and then the name of whoever cancelled it. It fails while accounting lags,
# so that the answer is not kept.
row=$(sacct -nXP -j "$1" -o State,Reason) || exit
row=$(printf '%s\n' "$row" | grep -m 1 ^CANCELLED) || { echo 'Accounting has no record of that yet.' >&2; exit 1; }
echo "$row"
uid=$(printf %s "${row%%|*}" | tr -cd 0-9)
[ -z "$uid" ] || getent passwd "$uid" | cut -d: -f1
