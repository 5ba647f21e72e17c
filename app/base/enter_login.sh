# shellcheck shell=bash
# Becomes the login shell. $1 is the folder of supervise_login.sh.
echo $$ >"$1/pid"

# The session's variables come from process $2: ours have been through a part of the profile already.
while IFS= read -rd ''; do
    if [[ $REPLY =~ ^BASH_FUNC_([^=]+)(%%|\(\))=(.*) ]]; then
        eval "${BASH_REMATCH[1]} ${BASH_REMATCH[3]}" && export -f "${BASH_REMATCH[1]}"
    else
        export "${REPLY?}"
    fi
done 2>/dev/null <"/proc/$2/environ"
cd || true
unset OLDPWD SHLVL

# Profiles take this for an xterm, but terminfo lacks it, so that tmux and screen cannot start.
export TERM=xterm-gresdeck
[[ $SSH_CONNECTION && -t 0 ]] && SSH_TTY=$(tty) && export SSH_TTY
# zsh greets a user without start-up files with a menu, unless the terminal is too low for that.
[[ $SHELL = *zsh && -t 0 ]] && stty rows 12 columns 80
# csh takes nothing beside the dash that makes it a login shell, so it is left to wait at its prompt.
[[ $SHELL = *csh ]] && exec -a "-${SHELL##*/}" "$SHELL"
exec -a "-${SHELL##*/}" "$SHELL" -i -c "$(<"$1/line")"
