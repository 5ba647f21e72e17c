# shellcheck shell=sh
# grep holds a whole line in memory, and a line can be gigabytes, so it gets 16 MiB at a time. The blocks
# overlap, and each answers only for the matches that begin in its own part.
file=$1 options=$2 expression=$3 locale=$4 wanted=$5 floor=$6 limit=$7 text=$8
size=$(wc -c <"$file") || exit
escape=$(printf '\033')

read_block() {
    dd bs=1M iflag=skip_bytes,count_bytes skip=$((from - lead)) count=$((lead + block + 65536)) status=none <"$file"
}

# Turns grep's "OFFSET:MATCH" into the offsets that are wanted, or ends with "colours" on meeting an escape.
pick() {
    awk -F: -v start="$lead" -v end=$((lead + block)) '
        $2 == "\033" { print "colours"; exit }
        $1 >= start && $1 < end { print $1 }' |
        if [ "$wanted" = all ]; then tail -n "$limit"; else sed -n '1p; /colours/p'; fi
}

# A failure counts as colours, so that find_expression reports it.
find_text() {
    { read_block || echo "$escape"; } | tr '\r' '\n' |
        { LC_ALL=$locale grep "${options}F" -e "$text" -e "$escape" || [ $? = 1 ] || echo ":$escape"; } | pick
} 2>/dev/null

# With -P every match costs a pass over the rest of its line, so each state of a progress bar becomes a line.
find_expression() {
    { read_block || kill $$; } | tr '\r' '\n' |
        { LC_ALL=$locale grep "${options}P" -e "$expression" || [ $? = 1 ] || kill $$; } | cut -d: -f1 | pick
}

left=$((size - floor))
while [ $left -gt 0 ]; do
    block=$((left < 16777216 ? left : 16777216))
    if [ "$wanted" = all ]; then from=$((floor + left - block)); else from=$((size - left)); fi
    lead=$((from < 65536 ? from : 65536)) left=$((left - block))
    found=colours
    [ -z "$text" ] || found=$(find_text)
    case $found in *colours) found=$(find_expression) ;; esac
    # shellcheck disable=SC2086 # The lines become words.
    echo $size $block $((from - lead)) $found
    [ "$wanted" = all ] || [ -z "$found" ] || break
done
