# shellcheck shell=sh
# Prints how many seconds ago, by the cluster's clock, any of the given files was last written.
newest=0
for file; do
    # Opening a file makes NFS fetch its attributes anew.
    written=$(stat -L -c %Y - <"$file") || exit
    [ "$written" -lt "$newest" ] || newest=$written
done
echo $(($(date +%s) - newest))
