# shellcheck shell=bash
# Completes gresdeck and gresdeck-cli from their own --help, so it is never out of date. It asks no cluster.

_gresdeck() {
    local word=${COMP_WORDS[COMP_CWORD]} help verbs verb='' each words
    help=$("${1/#\~/$HOME}" --help 2>/dev/null)
    verbs=$(sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p' <<<"$help")
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $verb && $'\n'$verbs$'\n' == *$'\n'"$each"$'\n'* ]] && verb=$each
    done

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    -F | -i | --workdir) words='' ;;
    -H | --host | -J) words=$(awk 'tolower($1) == "host" { for (i = 2; i <= NF; i++) if ($i ~ /^[[:alnum:]._-]+$/) print $i }' \
        ~/.ssh/config 2>/dev/null) ;;
    --tab) words='overview jobs nodes monitoring logs submit kubernetes' ;;
    --via) words='ssh pod' ;;
    *)
        if [[ $word == -* ]]; then
            words=$(grep -E "^  (-|$verb )" <<<"$help" | grep -E '^  [^ ]' | grep -oE -- '--[a-z][a-z-]*')
        elif [[ -z $verb ]]; then
            words=$verbs
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}
complete -o default -F _gresdeck gresdeck gresdeck-cli
