# shellcheck shell=sh disable=SC1091
# The login node's system, and the tools that support asks about.
echo "Login node: $(uname -snrm)"
(. /etc/os-release && echo "System: $PRETTY_NAME") 2>/dev/null
for tool in 'sinfo -V' 'munge -V' 'enroot version' 'ssh -V'; do
    if command -v "${tool% *}" >/dev/null; then echo "$tool: $($tool 2>&1)"; else echo "$tool: not installed"; fi
done
