# shellcheck shell=sh
# Prints "ACCOUNT|QOS,…" for the user $1. One database may serve several clusters.
name=$(scontrol show config | sed -n 's/^ClusterName *= *//p')
exec sacctmgr -nP show associations user="$1" ${name:+cluster="$name"} format=account,qos
