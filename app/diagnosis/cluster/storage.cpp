#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/cluster/context.h"

using namespace std::chrono_literals;

// The user's home and the network file systems, as the login node sees them.
namespace gresdeck::diagnosis::checkup {
namespace {

constexpr qsizetype mostFolders = 16;
constexpr int nearlyFull = 95; // Per cent.

// Only the options that matter, because others can hold a password. fstab may name a mount point by a link,
// which is not followed, since that can hang: the export tells where it is mounted.
constexpr char listMounts[] = R"sh(printf 'home %s\n' "$HOME"
for table in /proc/mounts /etc/fstab; do [ ! -r $table ] || set -- "$@" $table; done
awk '$1 !~ /^#/ && NF >= 4 {
    if (FILENAME == "/proc/mounts") { place[$1] = $2; mounted[$2] }
    else if (!($2 in mounted) && $1 ~ /:/ && ($1 in place)) $2 = place[$1]
    kept = "-"
    for (i = split($4, options, ","); i > 0; i--)
        if (options[i] ~ /^(ro|noauto|_netdev|x-systemd\.automount)$/) kept = kept "," options[i]
    print FILENAME, $2, $3, kept
}' "$@" </dev/null)sh";

// Takes "write" or "read", and the folders, of which the first is the home. Each line starts with a folder's
// number. A process that waits for a dead server may not die, so nothing waits for those that look. The file
// loses its name before it is written to, and its writer outlives the wait, so that none is left behind.
constexpr char lookAtFolders[] = R"sh(export LC_ALL=C
timeout -s KILL 6 true || exit
look='exec 2>&1
space=$(df -Pk -- "$2") && inodes=$(df -Pi -- "$2") || exit
echo "$space" | sed "1d; s/^/space /"
echo "$inodes" | sed "1d; s/^/inodes /"
[ "$1" = write ] && [ -d "$2" ] && { [ "$3" = 0 ] || [ -w "$2" ]; } || exit
timeout -s KILL 120 sh -Cc "$4" sh "$2/$(mktemp -u .gresdeck-XXXXXXXX)" && echo written'
write='{ rm -f -- "$1"; dd if=/dev/urandom bs=4096 count=1 conv=fsync status=none; } >"$1"'
mode=$1 number=0
shift
for folder; do
    { timeout -s KILL 6 sh -c "$look" sh "$mode" "$folder" $number "$write"; [ $? = 137 ] || echo done; } \
        </dev/null | while IFS= read -r line; do printf '%s %s\n' $number "$line"; done &
    number=$((number + 1))
done 2>/dev/null | timeout 8 cat
exit 0)sh";

struct Mount {
    QString path;
    QString type;
    QStringList options;
    QString line;

    bool isShared() const
    {
        static const QRegularExpression network(
            R"(\A(nfs4?|lustre|gpfs|beegfs|wekafs|ceph|cifs|smb3|panfs|virtiofs|fuse\.(glusterfs|ceph-fuse|juicefs|daos))\z)");
        return type.contains(network) || options.contains("_netdev");
    }
};

bool holds(const QString &folder, const QString &path)
{
    return (path + u'/').startsWith(folder + u'/');
}

/// Of several mounts at one path, the last is the one in sight.
QMap<QString, Mount> mountsIn(const Checkup &context, const QString &table)
{
    QMap<QString, Mount> mounts;
    const Reading *reading = context.ran("mounts");
    for (const QString &line : reading ? reading->output.split(u'\n') : QStringList()) {
        const QStringList words = line.split(u' ');
        if (words.size() != 4 || words[0] != table || !words[1].startsWith(u'/'))
            continue;
        QString path = QString(words[1]).replace("\\040", " ").replace("\\134", "\\");
        if (path.size() > 1 && path.endsWith(u'/'))
            path.chop(1);
        mounts.insert(path, {path, words[2], words[3].split(u','), line});
    }
    return mounts;
}

struct Layout {
    explicit Layout(const Checkup &context)
        : home(context.capture("mounts", "^home (/.*)")), mounted(mountsIn(context, "/proc/mounts")),
          expected(mountsIn(context, "/etc/fstab"))
    {
        if (home.isEmpty())
            return;
        folders << home;
        const QString homes = home.section(u'/', 0, -2);
        for (const Mount &mount : std::as_const(mounted)) {
            // An automounter brings in the home of everyone who is logged in.
            const bool isAHome = mount.path == home
                                 || (!homes.isEmpty() && mount.path != homes && holds(homes, mount.path)
                                     && !expected.contains(mount.path));
            if (mount.type != u"autofs" && !isAHome
                && (mount.isShared() || expected.value(mount.path).isShared()))
                folders << mount.path;
        }
    }

    QString home;
    QMap<QString, Mount> mounted;
    QMap<QString, Mount> expected;
    QStringList folders; ///< To look at, with the home first.
};

/// What the script said of one folder.
struct Look {
    QStringList lines;
    QString complaint;
    QString mountPoint;
    std::optional<qint64> freeMib;
    std::optional<int> spaceUsed; ///< Per cent.
    std::optional<int> inodesUsed;
    bool hasNoSpace = false;
    bool hasNoInodes = false;
    bool isWritten = false;
    bool isDone = false;

    QString freeText() const { return freeMib == 0 ? Tr::tr("less than 1 MiB") : memoryText(freeMib); }
};

Look lookAt(const Reading &reading, qsizetype number)
{
    static const QRegularExpression usage(R"(\A(space|inodes) .*? (\d+) +\d+ +(-?\d+) +(?:(\d+)%|-) +(/.*))");
    const QString prefix = QString::number(number) + u' ';
    Look look;
    for (const QString &whole : reading.output.split(u'\n')) {
        if (!whole.startsWith(prefix))
            continue;
        const QString line = whole.sliced(prefix.size());
        if (line == u"done" || line == u"written") {
            (line == u"done" ? look.isDone : look.isWritten) = true;
            continue;
        }
        look.lines << line;
        const auto match = usage.match(line);
        if (!match.hasMatch()) {
            look.complaint = line;
        } else if (match.captured(2).toLongLong() > 0) { // Some file systems count no inodes.
            const qint64 free = match.captured(3).toLongLong();
            const bool isSpace = match.captured(1) == u"space";
            (isSpace ? look.spaceUsed : look.inodesUsed) = match.captured(4).toInt();
            (isSpace ? look.hasNoSpace : look.hasNoInodes) = free <= 0;
            look.mountPoint = match.captured(5);
            if (isSpace)
                look.freeMib = free / 1024;
        }
    }
    return look;
}

std::optional<Finding> faultOf(const QString &folder, const Look &look, bool hasTurnedReadOnly)
{
    const auto error = [&folder](const QString &id, const QString &title, const QString &fix) {
        return Finding{.id = id,
                       .severity = Severity::Error,
                       .title = title.arg(folder),
                       .explanation = Tr::tr("Jobs cannot save logs or checkpoints there."),
                       .fixes = {fix}};
    };
    const QString makeRoom = Tr::tr("Delete or move what is no longer needed, such as old checkpoints.");
    const QString remount = Tr::tr("Check its server and the kernel's log, and then mount it again.");
    if (!look.isDone && look.spaceUsed) {
        return Finding{
            .id = "storage-slow",
            .title = Tr::tr("%1 answers, but did not store a small file within six seconds.").arg(folder),
            .fixes = {Tr::tr("Look at the load on its servers, and for jobs that write very many files.")}};
    }
    if (!look.isDone)
        return error("storage-hung", Tr::tr("%1 does not answer: whatever touches it hangs."), remount);
    if (hasTurnedReadOnly || look.complaint.contains(u"Read-only file system"))
        return error("storage-read-only", Tr::tr("%1 is mounted read-only."), remount);
    if (look.complaint.contains(u"quota exceeded"))
        return error("storage-quota", Tr::tr("Your quota on %1 is used up."), makeRoom);
    if (look.hasNoInodes && !look.isWritten) {
        return error("storage-inodes", Tr::tr("%1 can hold no more files: its inodes are used up."),
                     Tr::tr("Delete small files, or pack them into archives."));
    }
    if (look.hasNoSpace || look.complaint.contains(u"No space left"))
        return error("storage-full", Tr::tr("%1 is full."), makeRoom);
    if (!look.complaint.isEmpty()) {
        Finding finding = error("storage-error", "%1", remount);
        finding.title =
            Tr::tr("%1 cannot be used: %2.").arg(folder, oneLine(look.complaint.section(": ", -1)));
        return finding;
    }
    if (look.spaceUsed < nearlyFull && look.inodesUsed < nearlyFull)
        return {};
    return Finding{.id = "storage-nearly-full",
                   .title =
                       look.spaceUsed >= nearlyFull
                           ? Tr::tr("%1 is %2% full, with %3 left.")
                                 .arg(folder, countText(look.spaceUsed), look.freeText())
                           : Tr::tr("%1 has used %2% of its inodes.").arg(folder, countText(look.inodesUsed)),
                   .explanation = Tr::tr("Once it is full, jobs cannot save logs or checkpoints there."),
                   .fixes = {makeRoom}};
}

/// Returns whether the home is on one of them.
bool reportUnmounted(Checkup &context, const Layout &layout)
{
    bool holdsHome = false;
    for (const Mount &mount : layout.expected) {
        const bool isOnDemand =
            mount.options.contains("noauto") || mount.options.contains("x-systemd.automount");
        if (!mount.isShared() || isOnDemand || layout.mounted.contains(mount.path)
            || layout.mounted.isEmpty())
            continue;
        holdsHome = holdsHome || holds(mount.path, layout.home);
        context.report({.id = "storage-unmounted",
                        .severity = Severity::Error,
                        .title = Tr::tr("%1 is not mounted on %2, although /etc/fstab lists it.")
                                     .arg(mount.path, context.loginNode()),
                        .explanation = Tr::tr("Its files seem to be gone, and what is written there lands on "
                                              "the local disk, where no job sees it."),
                        .evidence = {context.ran("mounts")->quote({mount.line})},
                        .fixes = {Tr::tr("Mount it: %1").arg(quoted(QStringList{"mount", mount.path}))}});
    }
    return holdsHome;
}

} // namespace

Probes storageProbes(const Checkup &context)
{
    Probes probes{{"mounts", fresh(script("gresdeck-mounts", listMounts), 10s)}};
    if (const QStringList folders = Layout(context).folders; !folders.isEmpty()) {
        const QStringList mode{context.facts.mayWrite ? QString("write") : QString("read")};
        probes.insert("storage",
                      fresh(script("gresdeck-storage", lookAtFolders, mode + folders.mid(0, mostFolders))));
    }
    return probes;
}

void checkStorage(Checkup &context)
{
    const auto mounts = context.need("mounts", context.subject);
    if (!mounts)
        return;
    const Layout layout(context);
    const bool isHomeMissing = reportUnmounted(context, layout);
    const auto reading = context.need("storage", context.subject);
    if (!reading)
        return;
    if (layout.folders.size() > mostFolders) {
        context.notChecked << Unchecked{layout.folders.mid(mostFolders).join(", "),
                                        Tr::tr("Only %1 file systems are looked at.").arg(mostFolders)};
    }
    if (!context.facts.mayWrite)
        context.notChecked << Unchecked{Tr::tr("Writing to storage"),
                                        Tr::tr("The cluster is open read-only.")};

    const Look home = lookAt(*reading, 0);
    const bool isHomeAtFault = faultOf(layout.home, home, false).has_value();
    for (qsizetype number = isHomeMissing ? 1 : 0; number < std::min(layout.folders.size(), mostFolders);
         ++number) {
        const QString folder = layout.folders[number];
        const Look look = lookAt(*reading, number);
        const bool isHomeAgain =
            number > 0
            && (home.mountPoint.isEmpty() ? holds(folder, layout.home) : folder == home.mountPoint);
        if (isHomeAgain && isHomeAtFault)
            continue;
        if (number > 0 && look.complaint.contains(u"Permission denied")) {
            context.notChecked << Unchecked{folder, look.complaint};
            continue;
        }
        const bool isReadOnly = layout.mounted.value(folder).options.contains("ro");
        const bool isMeantForWriting =
            number == 0
            || (layout.expected.contains(folder) && !layout.expected[folder].options.contains("ro"));
        if (isReadOnly && !isMeantForWriting && look.isDone && look.complaint.isEmpty()) {
            context.passed << Tr::tr("%1 is mounted for reading.").arg(folder);
        } else if (auto fault = faultOf(folder, look, isReadOnly && isMeantForWriting)) {
            fault->evidence << reading->quote(
                look.lines.isEmpty() ? QStringList{Tr::tr("(no answer for %1)").arg(folder)} : look.lines);
            if (isReadOnly)
                fault->evidence << mounts->quote({layout.mounted[folder].line});
            context.report(*fault);
        } else {
            context.passed << (look.isWritten ? Tr::tr("%1 is writable, with %2 free.")
                                              : Tr::tr("%1 answers, with %2 free."))
                                  .arg(folder, look.freeText());
        }
    }
}

} // namespace gresdeck::diagnosis::checkup
