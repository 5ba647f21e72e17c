#include "batch/options.h"

#include <QMap>

namespace gresdeck::batch {
namespace {

enum class Takes { Value, AttachedValue, Nothing };

// Those of Slurm 20.11 to 26.05 and of Pyxis. A letter after a colon is the short form.
constexpr char withValue[] =
    "account:A acctg-freq array:a batch bb bbf begin:b chdir:D cluster cluster-constraint clusters:M comment "
    "constraint:C container container-id container-type context core-spec:S cores-per-socket cpu-freq "
    "cpus-per-gpu cpus-per-task:c deadline delay-boot dependency:d distribution:m error:e exclude:x export "
    "export-file extra extra-node-info:B gid gpu-bind gpu-freq gpus:G gpus-per-node gpus-per-socket "
    "gpus-per-task gres gres-flags hint input:i job-name:J kill-on-invalid-dep licenses:L mail-type "
    "mail-user mcs-label mem mem-bind mem-per-cpu mem-per-gpu mem-update mincpus network nodefile:F "
    "nodelist:w nodes:N ntasks:n ntasks-per-core ntasks-per-gpu ntasks-per-node ntasks-per-socket "
    "ntasks-per-tres open-mode output:o partition:p power prefer priority profile qos:q reservation "
    "resources segment signal sockets-per-node switches tasks-per-node thread-spec threads-per-core time:t "
    "time-min tmp tres-bind tres-per-task uid wait-all-nodes wckey wrap";
constexpr char withAttachedValue[] =
    "exclusive get-user-env nice no-kill:k oom-kill-step propagate requeue resv-ports";
constexpr char withoutValue[] =
    "consolidate-segments contiguous external help:h hold:H ignore-pbs no-requeue overcommit:O "
    "oversubscribe:s parsable quiet:Q reboot spread-job spread-segments stepmgr test-only usage "
    "use-min-nodes verbose:v version:V wait:W container-entrypoint container-entrypoint-log "
    "container-mount-home container-readonly container-remap-root container-writable no-container-entrypoint "
    "no-container-mount-home no-container-remap-root";

struct Table {
    QMap<QString, Takes> takes;
    QMap<QChar, QString> names;

    Table()
    {
        add(withValue, Takes::Value);
        add(withAttachedValue, Takes::AttachedValue);
        add(withoutValue, Takes::Nothing);
    }

    void add(const QString &entries, Takes what)
    {
        for (const QString &entry : entries.split(u' ')) {
            const QString name = entry.section(u':', 0, 0);
            takes.insert(name, what);
            if (name != entry)
                names.insert(entry.back(), name);
        }
    }

    /// Any beginning that only one name has stands for that name.
    QString complete(const QString &start) const
    {
        QStringList matches;
        for (auto it = takes.lowerBound(start); it != takes.end() && it.key().startsWith(start); ++it)
            matches << it.key();
        const QString name = matches.size() == 1 ? matches.constFirst() : start;
        return name == u"tasks-per-node" ? QString("ntasks-per-node") : name;
    }
};

const Table &table()
{
    static const Table instance;
    return instance;
}

/// Each of these reads the options of the word at `list.end`, and leaves `list.end` on the last word used.
void takeNextWord(const QStringList &words, OptionList &list)
{
    if (list.end + 1 == words.size())
        return;
    Option &option = list.options.last();
    option.last = ++list.end;
    option.value = words[option.last];
    option.valueAt = 0;
}

void readLong(const QStringList &words, OptionList &list)
{
    const QString &word = words[list.end];
    const qsizetype equals = word.indexOf(u'=');
    Option option{table().complete(word.left(equals).sliced(2)), {}, list.end, list.end, 0, equals + 1};
    if (equals >= 0)
        option.value = word.sliced(option.valueAt);
    list.options << option;
    // A site's plug-ins add options of their own. One of those takes whatever looks like a value.
    const Takes guess = words.value(list.end + 1).startsWith(u'-') ? Takes::Nothing : Takes::Value;
    if (equals < 0 && table().takes.value(option.name, guess) == Takes::Value)
        takeNextWord(words, list);
}

void readShort(const QStringList &words, OptionList &list)
{
    const QString &word = words[list.end];
    for (qsizetype at = 1; at < word.size(); ++at) {
        const QString name = table().names.value(word[at], word[at]);
        const Takes takes = table().takes.value(name, Takes::Nothing);
        list.options << Option{name, {}, list.end, list.end, at, at + 1};
        if (takes != Takes::Nothing && at + 1 < word.size()) {
            list.options.last().value = word.sliced(at + 1);
            return;
        }
        if (takes == Takes::Value)
            takeNextWord(words, list);
    }
}

} // namespace

QString Option::word() const
{
    return "--" + name + (value ? u'=' + *value : QString());
}

bool Option::lacksValue() const
{
    return !value && table().takes.value(name, Takes::Nothing) == Takes::Value;
}

const Option *OptionList::find(const QString &name) const
{
    const auto found = std::ranges::find(options.rbegin(), options.rend(), name, &Option::name);
    return found == options.rend() ? nullptr : &*found;
}

QString OptionList::value(const QString &name) const
{
    const Option *option = find(name);
    return option ? option->value.value_or(QString()) : QString();
}

bool OptionList::hasAny(const QStringList &names) const
{
    return std::ranges::any_of(names, [this](const QString &name) { return find(name); });
}

OptionList readOptions(const QStringList &words)
{
    OptionList list;
    for (; list.end < words.size(); ++list.end) {
        const QString &word = words[list.end];
        if (!word.startsWith(u'-') || word == u"-" || word == u"--")
            break;
        (word.startsWith(u"--") ? readLong : readShort)(words, list);
    }
    return list;
}

void setOption(QStringList &words, const Option &option)
{
    const OptionList list = readOptions(words);
    if (const Option *old = list.find(option.name))
        words[old->first] = option.word();
    else
        words.insert(list.end, option.word());
}

QStringList rivalsOf(const QString &name)
{
    static const QList<QStringList> families{
        {"mem", "mem-per-cpu", "mem-per-gpu"},
        {"cpus-per-task", "cpus-per-gpu"},
        {"gres", "gpus-per-node", "gpus", "gpus-per-task", "gpus-per-socket"},
        {"requeue", "no-requeue"}};
    for (const QStringList &family : families) {
        if (family.contains(name))
            return family;
    }
    return {name};
}

} // namespace gresdeck::batch
