// gresdeck-askpass: the ssh program runs it with a prompt, and reads the answer from its output.

#include <QCoreApplication>
#include <QLocalSocket>

#include <cstdio>

int main(int argc, char *argv[])
{
    int nameOnly = 1; // A prompt is not for Qt to interpret.
    const QCoreApplication application(nameOnly, argv);
    QLocalSocket gresdeck;
    gresdeck.connectToServer(qEnvironmentVariable("GRESDECK_ASKPASS"));
    if (argc < 2 || !gresdeck.waitForConnected()) {
        std::fputs("gresdeck-askpass is run by ssh, on behalf of Gresdeck.\n", stderr);
        return 2;
    }
    gresdeck.write(qgetenv("SSH_ASKPASS_PROMPT") + '\n' + argv[1] + '\0');
    while (!gresdeck.canReadLine()) {
        if (!gresdeck.waitForReadyRead(-1))
            return 1;
    }
    return std::fputs(gresdeck.readLine().constData(), stdout) < 0 ? 1 : 0;
}
