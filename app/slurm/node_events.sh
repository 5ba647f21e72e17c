# shellcheck shell=sh
# Lists the events of node $1 since the day $3 twice, with the line $2 between the two listings.
# sacctmgr has no choice of delimiter, and a reason can imitate a row. So the first listing has no reasons,
# and says where each row starts in the second.
node=$1 since=$3
list() {
    SLURM_TIME_FORMAT=%s sacctmgr -nP show event Event=Node "Nodes=$node" "Start=$since" "Format=$1"
}
list Start,End,State,User && echo "$2" && list Start,End,State,User,Reason
