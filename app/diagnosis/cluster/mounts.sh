# shellcheck shell=sh
# Prints the home folder, and "TABLE MOUNT-POINT TYPE OPTIONS" for each mount. It keeps only the options that
# matter, because others can hold a password. fstab may name a mount point by a link, which is not followed,
# since that can hang: the export tells where it is mounted.
printf 'home %s\n' "$HOME"
for table in /proc/mounts /etc/fstab; do [ ! -r $table ] || set -- "$@" $table; done
awk '$1 !~ /^#/ && NF >= 4 {
    if (FILENAME == "/proc/mounts") { place[$1] = $2; mounted[$2] }
    else if (!($2 in mounted) && $1 ~ /:/ && ($1 in place)) $2 = place[$1]
    kept = "-"
    for (i = split($4, options, ","); i > 0; i--)
        if (options[i] ~ /^(ro|noauto|_netdev|x-systemd\.automount)$/) kept = kept "," options[i]
    print FILENAME, $2, $3, kept
}' "$@" </dev/null
