# shellcheck shell=bash
# The Debian packages that Gresdeck needs, and how to install them. The other scripts source this file.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
BUILD_PACKAGES=(
    ccache cmake g++ ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libarchive-dev libexpected-dev libssh-dev libvterm-dev libyaml-cpp-dev qtkeychain-qt6-dev
    libgl-dev # Qt's CMake files need it.
    # Loaded at run time.
    qt6-qpa-plugins qt6-wayland qt6-translations-l10n libqt6sql6-sqlite libsecret-1-0 fonts-dejavu-core
)
PACKAGING_PACKAGES=(dpkg-dev file patchelf)
TEST_PACKAGES=(
    slurmctld slurmd slurmdbd slurm-client slurm-wlm-basic-plugins munge mariadb-server
    openssh-client openssh-server iproute2 nftables procps tcsh zsh fish rsync socat
    libpam-oath oathtool libpam-slurm-adopt environment-modules vim tmux less htop
    xvfb xauth dbus-daemon dbus-bin gnome-keyring libsecret-tools prometheus openssl faketime
    locales fonts-wqy-microhei
)
PACKAGE_TEST_PACKAGES=(appstream desktop-file-utils lintian mmdebstrap weston x11-utils)
FUZZ_PACKAGES=(clang-22 libclang-rt-22-dev)
BENCHMARK_PACKAGES=(libslurm-dev sview xterm)
# From version 21, clang-tidy skips Qt's headers, which halves its time.
LINT_PACKAGES=(clang-22 clang-format clang-tidy-22 shellcheck git libclang-rt-22-dev libslurm-dev)

# Debian has no Kubernetes server, so these come from conda-forge.
KUBERNETES_PACKAGES=(etcd kubernetes-server kubernetes-client kubernetes-helm)
KUBERNETES_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/gresdeck/kubernetes/bin

# The services that those packages bring, each as PACKAGE:SERVICE.
SERVICES=(openssh-server:ssh mariadb-server:mariadb munge:munge slurmctld:slurmctld slurmd:slurmd
    slurmdbd:slurmdbd prometheus:prometheus)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Debian starts and enables a service as it installs it. This prevents the first and undoes the second,
# for new services only: an sshd that the machine already had stays as it is.
install_without_services() (
    policy=/usr/sbin/policy-rc.d
    new_services=()
    for entry in "${SERVICES[@]}"; do
        is_installed "${entry%:*}" || new_services+=("${entry#*:}")
    done

    # shellcheck disable=SC2317 # The trap calls it.
    restore() {
        for service in "${new_services[@]}"; do
            [[ ! -e /etc/init.d/$service ]] || as_root update-rc.d "$service" disable >/dev/null 2>&1 || true
            [[ ! -d /etc/systemd/system ]] || as_root find /etc/systemd/system \
                \( -lname "*/$service.service" -o -lname "*/$service.socket" \) -delete
        done
        as_root rm -f "$policy"
        [[ ! -e $policy.gresdeck ]] || as_root mv "$policy.gresdeck" "$policy"
    }
    if [[ -e $policy ]] && ! grep -qs Gresdeck "$policy"; then
        as_root mv "$policy" "$policy.gresdeck"
    fi
    trap restore EXIT
    printf '#!/bin/sh\n# Gresdeck is installing packages, and wants no service started.\nexit 101\n' |
        as_root tee "$policy" >/dev/null
    as_root chmod 755 "$policy"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "$@"
)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. The equivalents of these are needed: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source of the machine's own is no reason to stop.
    as_root apt-get update --quiet >&2 || true
    install_without_services "${missing[@]}" >&2 </dev/null
}

has_kubernetes() {
    local program
    for program in etcd kube-apiserver kube-scheduler kubectl helm; do
        [[ -x $KUBERNETES_TOOLS/$program ]] || return 1
    done
}

install_kubernetes() {
    if ! has_kubernetes && command -v micromamba >/dev/null; then
        echo "Installing: ${KUBERNETES_PACKAGES[*]}" >&2
        micromamba create --yes --quiet --prefix "${KUBERNETES_TOOLS%/bin}" --channel conda-forge "${KUBERNETES_PACKAGES[@]}" >&2
    fi
}
