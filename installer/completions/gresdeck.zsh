#compdef gresdeck gresdeck-cli
# Completes from the program's own --help, so it is never out of date. It asks no cluster.

local -a help verbs given
help=(${(f)"$($words[1] --help 2>/dev/null)"})
verbs=(${${${(M)help:#  [a-z]*}#  }%% *})
given=(${${words[2,CURRENT-1]}:*verbs})

case $words[CURRENT-1] in
-F | -i | --workdir) _files ;;
-H | --host | -J) _hosts ;;
--tab) compadd overview jobs nodes monitoring logs submit kubernetes ;;
--via) compadd ssh pod ;;
*)
    if [[ $PREFIX == -* ]]; then
        compadd -- $(print -l -- ${(M)help:#  (-|${given[1]:--} )*} | grep -oE -- '--[a-z][a-z-]*')
    elif (($#given)); then
        _files
    else
        compadd -a verbs
    fi
    ;;
esac
