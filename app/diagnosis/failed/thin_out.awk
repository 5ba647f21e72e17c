# Takes "NUMBER:LINE" from grep -n. A thousand ranks say the same, so each incident keeps a few lines of each
# shape, and so many shapes. An incident ends after `gap` ordinary lines.
{
    progress = $0 - NR; sub(/^[0-9]+:/, "")
    if (progress - before >= gap) { split("", seen); shapes = 0 }
    before = progress
    match($0, /^( *[0-9]+: )?(\[[A-Za-z]+[0-9]+\]:)*/); label = substr($0, 1, RLENGTH)
    if (/ File ".*", line [0-9]/) { frame[label] = progress " " $0 "\n"; next }
    shape = $0; gsub(/[0-9]+/, "", shape); sub(/^ +/, "", shape)
    if ((shape in seen) || ++shapes <= 300 || /\*\*\* JOB /) {
        if (++seen[shape] > 3) delete kept[last[shape]]
        kept[last[shape] = NR] = frame[label] progress " " $0
    }
    delete frame[label]
}
END {
    for (i = 1; i < NR; i++) if (i in kept) print kept[i]
    if ($0 == "gresdeck-end") print progress " ."
}
