# shellcheck shell=sh disable=SC2012
# Prints "open", the node's GPUs and its last Xids, or "closed" and why the kernel log cannot be read.
export LC_ALL=C TZ=UTC
if ! log=$(dmesg --time-format=iso 2>&1) || [ -z "$log" ]; then
    problem=$(printf '%s\n' "$log" | head -n 1)
    log=$(journalctl --quiet --dmesg --lines=20000 --output=short-iso 2>/dev/null)
    [ -n "$log" ] || { printf 'closed\n%s\n' "$problem"; exit 0; }
fi
echo open
# sysfs answers even when the driver is stuck.
ls /sys/bus/pci/drivers/nvidia 2>/dev/null | sed -n 's/^[[:xdigit:]]*:/gpu &/p'
# Each code on each GPU has its own allowance, so that a storm of one cannot push out another.
printf '%s\n' "$log" | grep -aF 'NVRM: Xid' | cut -c -300 | tac |
    awk 'match($0, /Xid \([^)]*\): [0-9]+/) && ++seen[substr($0, RSTART, RLENGTH)] <= 100 && ++all <= 2000'
