# shellcheck shell=sh
# Prints why Pyxis would fail to start the image $1 or, without one, to enter the container $2 of job $3.
case $1 in
'')
    # A running container's root is mounted from a folder that has its name. Only ours show their variables.
    grep -lsF -e "pyxis_$2 " -e "pyxis_$3_$2 " /proc/[0-9]*/mountinfo | sed 's/mountinfo$/environ/' |
        xargs grep -lszxF "SLURMD_NODENAME=$SLURMD_NODENAME" /dev/null | grep -q . || echo stopped
    ;;
[./]*)
    if [ ! -r "$1" ]; then
        echo unreadable
    elif [ -f "$1" ] && [ "$(head -c 4 -- "$1")" != hsqs ]; then
        echo foreign
    fi
    ;;
dockerd://* | podman://*) ;;
*)
    # A registry refuses a name or a login at once. An import that is still running has got past that.
    if command -v enroot >/dev/null && folder=$(mktemp -d); then
        said=$(timeout -k 5 5 enroot import --output "$folder/image" "docker://${1#docker://}" </dev/null 2>&1)
        case $? in 0 | 124 | 137) ;; *) printf 'refused\n%s\n' "$said" ;; esac
        rm -rf "$folder"
    fi
    ;;
esac
exit 0
