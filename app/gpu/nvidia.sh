# shellcheck shell=bash disable=SC2154
# NVIDIA's part of sampler.sh. Its $fields are BASIC:QUICK:SLOW, each a list with commas. Every driver knows the
# basic ones. The slow ones are read in every fifth round.
csv=--format=csv,noheader,nounits probed='' quick='' slow=''

nvidia_is_installed() { command -v nvidia-smi >/dev/null; }

# Prints those of a list's fields that the help in $out has, each after a comma.
nvidia_known() { for field in ${1//,/ }; do [[ $out == *\""$field"\"* ]] && printf ,%s "$field"; done; }

nvidia_sample() {
    local rare='' optional=${fields#*:}
    if ((round % 5 == 0)); then
        [[ ! $probed ]] && ask nvidia-smi --help-query-gpu &&
            probed=1 quick=$(nvidia_known "${optional%:*}") slow=$(nvidia_known "${optional#*:}")
        [[ $minors ]] && ask nvidia-smi -q && minors='' out=$(grep 'Minor Number' <<<"$out") && tell minor
        ((round % 30 == 0)) && ask nvidia-smi -L && tell device
        ask nvidia-smi --query-compute-apps=gpu_uuid,pid,used_gpu_memory,process_name "$csv" && tell process
        rare=$slow
        echo @slow
    fi
    # One unknown field fails a query with status 2. A driver may refuse a field that its help lists.
    until ask nvidia-smi "--query-gpu=${fields%%:*}$quick$rare,name" "$csv" || [[ $status != 2 || ! $quick$rare ]]; do
        if [[ $rare ]]; then rare='' slow=''; else quick=''; fi
    done
    echo "@with $quick$rare"
}
