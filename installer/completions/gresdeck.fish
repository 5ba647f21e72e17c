# Completes the program that this file is named after from its own --help, so it is never out of date. It asks
# no cluster.

set -l program (status basename | string replace .fish '')
set -l help ($program --help 2>/dev/null)
set -l verbs (string replace -rf '^  ([a-z][a-z-]*) .*' '$1' -- $help)

for option in (string match -er '^  -' -- $help | string match -arg -- '--([a-z][a-z-]*)')
    complete -c $program -l $option
end
for verb in $verbs
    complete -c $program -f -n "not __fish_seen_subcommand_from $verbs" -a $verb
    for option in (string match -- "  $verb *" $help | string match -arg -- '--([a-z][a-z-]*)')
        complete -c $program -n "__fish_seen_subcommand_from $verb" -l $option
    end
end
complete -c $program -s H -l host -x -a '(__fish_print_hostnames)'
complete -c $program -s F -s i -r -F
